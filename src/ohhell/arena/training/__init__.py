"""How Sharp's networks learn, by playing."""
