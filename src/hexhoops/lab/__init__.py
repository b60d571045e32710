"""Batch play: many games between two coaches, and what they add up to."""
