"""The board, to play on or as a picture."""
