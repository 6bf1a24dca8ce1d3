"""Making a character, as a draft that the GM approves."""
