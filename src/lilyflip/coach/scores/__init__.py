"""What moves are worth: the coach's search, winning chances, and verdicts."""
