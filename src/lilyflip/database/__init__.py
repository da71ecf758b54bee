"""The database that rooms and groups share."""
