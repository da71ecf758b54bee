"""What a player has done: entries that never change, merged by union. See docs/reference/storage.md."""
