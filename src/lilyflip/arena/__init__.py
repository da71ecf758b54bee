"""Matches and sparring players."""
