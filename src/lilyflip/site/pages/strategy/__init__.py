"""The strategy guide."""
