"""Hop the coach. He finds facts about moves and returns them as messages, which `language` puts into words."""
