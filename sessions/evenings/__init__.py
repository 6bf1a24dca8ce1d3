"""The evening itself: when the group plays, who is coming, and what the GM has prepared."""
