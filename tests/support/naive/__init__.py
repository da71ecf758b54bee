"""The rules and Hop's ideas, worked out square by square. Nothing here imports the product."""
