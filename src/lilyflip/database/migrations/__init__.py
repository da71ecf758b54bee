"""Alembic's migrations of the rooms' database. One that has been released never changes."""
