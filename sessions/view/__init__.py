"""An expedition as one viewer may see it."""
