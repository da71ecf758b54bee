"""The game in a browser: a stateless server, its pages and its API."""
