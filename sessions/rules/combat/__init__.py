"""Fights, wounds and the creatures that cause them."""
