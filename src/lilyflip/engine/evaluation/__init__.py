"""What is learned: the patterns, the network's shapes, and the file of their weights."""
