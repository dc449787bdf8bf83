"""Oh Hell: the rules as a library, computer players and a game server."""
