"""Stored steps, and the game that they restore."""
