"""What can be said about a game: folds over its events, and previews of its choices."""
