"""The sheet in play: the books and the table read together, and what a tap on it does."""
