"""Score sheets: a grid with each move's number on its square, and the repairs of one that makes no legal game."""
