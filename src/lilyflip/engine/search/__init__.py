"""Searching a position: its limits, its plan of iterations, and the kernel search that carries them out."""
