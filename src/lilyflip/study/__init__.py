"""An index of games by position, repertoires, and reports on many games."""
