"""Recovers games from loose text: whatever people type, and whatever programs print."""
