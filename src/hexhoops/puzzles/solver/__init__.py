"""The exact solver. `solving.solve` is its way in."""
