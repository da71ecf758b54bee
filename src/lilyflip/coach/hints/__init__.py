"""Teach me: which move to show, and which reasons to give for it."""
