"""A finished game as a value that can travel: to a file, from a phone to a server, or in a link."""
