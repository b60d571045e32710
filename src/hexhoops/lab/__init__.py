"""The playtest lab: many games between computer coaches, and what they add up to."""
