"""A game as it is shown: moments, commentary and dice, all built from its events."""
