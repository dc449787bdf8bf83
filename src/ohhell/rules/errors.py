"""One error for each kind of mistake. Every message is a sentence that a player could read."""


class BadRules(ValueError):
    """Rules that cannot be played together, or not by this many players."""


class BadNotation(ValueError):
    """Text that is not a card or a deal."""


class IllegalMove(ValueError):
    """A bid or card that the rules do not allow."""


class OutOfTurn(IllegalMove):
    """A move by a seat that nobody is waiting for."""
