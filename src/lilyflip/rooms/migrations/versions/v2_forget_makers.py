"""Forgets the makers that were stored as a bare hash, from which an address can be worked out."""

from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.execute("UPDATE rooms SET maker = NULL WHERE maker IS NOT NULL")
