"""Recovers games from loose text: whatever people type, and whatever programs print. Start at games.py."""
