"""The rules as they are played here, for people to look up."""
