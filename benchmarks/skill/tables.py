"""The games that are played. Each has a seed of its own, so none that is fitted on is measured."""

from .games import COMPANIES, Table

SEATS = range(3, 8)


def standard(name: str, games: int) -> list[Table]:
    """Every size of table meets every company."""
    return [Table(f"{name} {n}", SEATS[n % len(SEATS)], COMPANIES[n % len(COMPANIES)]) for n in range(games)]


def _unusual(name: str, games: int, seats: int, *rules: str) -> list[Table]:
    return [
        Table(f"{name} {n}", seats, COMPANIES[3 * n % len(COMPANIES)], rules[n % len(rules)])
        for n in range(games)
    ]


UNUSUAL_FOR_FIT = [
    *_unusual("fit two", 7, 2, "preset=short", "schedule=12,9"),
    *_unusual("fit three", 3, 3, "schedule=16,12,9"),
    *_unusual("fit four", 7, 4, "schedule=12,10,8"),
    *_unusual("fit nine", 7, 9, ""),
]
UNUSUAL = {
    "Other scorings": _unusual(
        "scoring", 12, 4, "scoring=tricks", "made=10+2*bid missed=-2*off", "scoring=five", "scoring=tens"
    ),
    "Hands of 9 to 12 cards": _unusual("large", 5, 4, "schedule=12,11,10,9"),
    "Two players": _unusual("two", 5, 2, ""),
    "Ten players": _unusual("ten", 7, 10, ""),
    "Against Sharp": [Table(f"sharp {n}", 4, "sharp") for n in range(4)],
}
