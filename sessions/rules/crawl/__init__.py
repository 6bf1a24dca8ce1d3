"""The marsh, section by section of the guideline."""
