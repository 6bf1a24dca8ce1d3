"""A campaign's creatures and their stat blocks."""
