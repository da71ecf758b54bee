"""Training's two inner loops on an NVIDIA GPU: shallow searches, and the network's first layer."""
