"""The turn of the week, which draws on every other feature: its preview, closing and summary."""
