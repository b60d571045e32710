"""The rules of play. No randomness, clock or I/O: a die is one more line to apply."""
