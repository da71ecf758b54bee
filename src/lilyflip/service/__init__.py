"""Everything that a page can ask for, as plain functions. It needs no web framework and no threads."""
