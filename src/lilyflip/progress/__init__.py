"""What a player's records add up to: strength, ideas, badges and the next step."""
