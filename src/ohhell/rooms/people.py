"""People, as rooms know them."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

PersonId: TypeAlias = str
"""One person, in however many browsers. It never leaves the server."""

FaceName: TypeAlias = Literal[
    "fox", "owl", "bear", "rabbit", "frog", "dog", "panda", "penguin", "pig", "lion", "flower", "sun"
]
"""A picture that a person has chosen in place of their initial."""


@dataclass(frozen=True)
class Person:
    id: PersonId
    name: str
    face: FaceName | None = None
    who: Literal["person"] = "person"


class Recognition(NamedTuple):
    """Two ids turn out to be one person, so the results of `old` belong to `new`."""

    old: PersonId
    new: PersonId
