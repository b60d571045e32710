"""Finds puzzles in games between computer coaches."""
