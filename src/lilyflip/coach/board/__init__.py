"""Features of a position: its shapes, its safe discs, and what each legal move leads to."""
