"""The named openings, and practice in them."""
