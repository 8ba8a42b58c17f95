"""Words: the table of sentences, and how its templates are filled."""
