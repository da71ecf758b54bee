"""The table of rooms."""

import sqlalchemy as sql
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        sql.Column("id", sql.String(32), primary_key=True),
        sql.Column("version", sql.Integer, nullable=False),
        sql.Column("state", sql.Text, nullable=False),
        sql.Column("created", sql.Double, nullable=False),
        sql.Column("expires", sql.Double, nullable=False, index=True),
        sql.Column("maker", sql.String(64), index=True),
    )
