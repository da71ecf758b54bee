"""The goals that the rules can check. One function says of any move that it meets a goal, or how it misses."""
