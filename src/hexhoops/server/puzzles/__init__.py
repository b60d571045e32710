"""Served puzzles: posing and judging them, a coach's progress, and second tries at own games."""
