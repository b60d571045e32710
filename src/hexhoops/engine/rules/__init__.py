"""One module for each chapter of the rules. `engine.machine` strings them together."""
