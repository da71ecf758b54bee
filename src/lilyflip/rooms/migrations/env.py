"""Runs the migrations on the connection that `database.migrate` hands over."""

from alembic import context

context.configure(context.config.attributes["connection"], version_table="lilyflip_version")
context.run_migrations()
