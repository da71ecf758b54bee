"""All that makes the shipped data files: the weights, the winning chances and the puzzles."""
