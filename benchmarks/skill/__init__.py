"""How well skill places a player, and the fit of its constants."""
