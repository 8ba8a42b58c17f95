"""Solving as a person does: explanations, hints, checks and grades."""
