"""A household or a class on a server: its players' histories, set work and pairings."""
