"""Builds the static site. It runs from the root of a checkout, since it needs native/ and node_modules/."""
