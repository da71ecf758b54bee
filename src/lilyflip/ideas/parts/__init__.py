"""What ideas are made of: features of a move, signs, goals, and ways to show them."""
