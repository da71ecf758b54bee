"""Puzzles: their goals, the shipped collection, which one comes next, and what Hop says about a try."""
