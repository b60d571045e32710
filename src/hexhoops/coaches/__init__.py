"""Coaches: the interface that a bot meets, and the built-in computer coaches."""
