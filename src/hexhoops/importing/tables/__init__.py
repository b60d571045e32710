"""From rows of text to each player's season."""
