"""The command line: `commands/`, the game in `terminal/`, and what they share."""
