"""Matches between computers, the line protocol that outside bots speak, and Sharp's training."""
