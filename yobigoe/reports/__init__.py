"""The one-page report of an expedition, which the GM edits and posts."""
