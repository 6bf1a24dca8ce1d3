"""Weapons: the catalogue, and the skills that go with each."""
