"""A match: the same cards for everyone, each in their own time."""
