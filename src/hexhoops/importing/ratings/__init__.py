"""How statistics become ratings and line-ups. docs/ratings.md explains the method."""
