"""The lessons: three courses of small tasks, and what Hop makes of each try."""
