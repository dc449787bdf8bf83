"""What can go wrong with storage, in the terms that callers act on."""


class Unusable(Exception):
    """The database cannot be opened. The message completes "Cannot use the database: …"."""


class Unavailable(Exception):
    """The database cannot be reached or written just now. Trying again later is safe."""


class Conflict(Exception):
    """Someone else got there first: the row has a newer version, or a unique value is taken."""


class Damaged(Exception):
    """A stored row cannot be read."""
