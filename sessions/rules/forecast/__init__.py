"""Playing many games to learn the odds."""
