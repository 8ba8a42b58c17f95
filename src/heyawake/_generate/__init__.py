"""Making puzzles: one, a batch, or the clues for given walls."""
