"""Coaches' answers to puzzles, and the decisions of their own games that come back to them."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.create_table(
        "puzzle_answers",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("puzzle", sa.Text, primary_key=True),
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("answered", sa.Float, nullable=False),
        sa.Column("difficulty", sa.Integer, nullable=False),
        sa.Column("is_right", sa.Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
    # No foreign key, since a league's finished game moves to another table.
    op.create_table(
        "second_tries",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("lines_before", sa.Integer, primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("added", sa.Integer, nullable=False),
        sa.Column("due", sa.Integer),
        sa.Column("tried", sa.Integer),
        sa.Column("times_found", sa.Integer, nullable=False),
    )
