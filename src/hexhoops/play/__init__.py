"""The public Game, and behind it a match with its dice, its saving and its box score."""
