"""Games between two devices, and their database."""
