"""A checker for each sentence that Hop can say. See checker.py."""
