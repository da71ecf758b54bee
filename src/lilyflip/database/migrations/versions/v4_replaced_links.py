"""Notes when a group's links were last replaced."""

import sqlalchemy as sql
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("groups", sql.Column("replaced", sql.Double))
