"""The ideas of the game, a file for each family: what speaks for a move, and what is wrong with one."""
