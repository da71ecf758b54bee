"""Runs the migrations on the connection that `connection.py` hands over."""

from alembic import context

from lilyflip.database.connection import VERSION_TABLE

context.configure(context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
