"""The pages' own operations, which work on the part of a player's history that a request brings."""
