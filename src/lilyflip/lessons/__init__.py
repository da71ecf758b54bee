"""The lessons: a course of small tasks, and what Hop makes of each try."""
