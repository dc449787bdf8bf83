"""Names as people type them, and names for computers."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain, count

from ohhell.rules.message import say
from ohhell.words import in_words

from .refusal import Refused

LONGEST_NAME = 40
NO_NAME = ""
"""For someone playing alone who has given none. They are "You", in whichever language they read."""
# One more than a table has seats, since people may have these names too.
COMPUTER_NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Juno", "Kai")

# Emoji and Persian are spelled with these. Other invisible characters only hide or reorder text.
JOINERS = "\u200c\u200d" + "".join(map(chr, range(0xE0020, 0xE0080)))
# These are kept too, but show nothing: variation selectors, Hangul fillers and the empty Braille cell.
UNSEEN = JOINERS + "".join(map(chr, range(0xFE00, 0xFE10))) + "\u115f\u1160\u2800"


def clean_name(typed: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    kept = (c for c in spaced if c in JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    name = " ".join("".join(kept).split())
    if not _as_seen(name):
        raise Refused("bad_name", say("Type a name, so that the others know who you are."))
    if len(name) > LONGEST_NAME:
        raise name_too_long()
    return name


def name_too_long() -> Refused:
    return Refused("bad_name", say("A name can have at most {most} letters.", most=LONGEST_NAME))


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """The name itself, or "Sam 2" if it could be mistaken for one that is taken."""
    seen = set(map(_as_seen, taken))
    numbered = (
        f"{name[: LONGEST_NAME - 1 - len(number)].rstrip()} {number}" for number in map(str, count(2))
    )
    return next(choice for choice in chain([name], numbered) if _as_seen(choice) not in seen)


def distinct_names(names: Iterable[str]) -> list[str]:
    """Each as `distinct_name` has it after those before, and quick for hundreds."""
    shown: dict[str, str] = {}
    for name in names:
        distinct = distinct_name(name, shown.values()) if _as_seen(name) in shown else name
        shown[_as_seen(distinct)] = distinct
    return list(shown.values())


def shown_names(names: Sequence[str | None]) -> list[str]:
    """Names to be read, with words for those that have been forgotten or were never given."""
    shown = [in_words(say("You")) if name == NO_NAME else name or "" for name in names]
    for place, name in enumerate(names):
        if name is None:
            shown[place] = distinct_name(in_words(say("A former player")), shown)
    return shown


def computer_name(taken: Iterable[str]) -> str:
    seen = set(map(_as_seen, taken))
    return next(name for name in COMPUTER_NAMES if _as_seen(name) not in seen)


def same_name(one: str, other: str) -> bool:
    return _as_seen(one) == _as_seen(other)


def sounds_like(typed: str, name: str) -> bool:
    """For looking someone up: "zoe" finds "Zoë"."""
    return same_name(without_accents(typed), without_accents(name))


def without_accents(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def _as_seen(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKC", name).casefold() if c not in UNSEEN).strip()
