"""The table while a fight is on."""
