"""Every write to an expedition."""
