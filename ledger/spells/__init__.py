"""Spells: the catalogue, and what each does. How they are gained is in `magic`."""
