"""Many small choices as the digits of one number, each in a base of its own, so that none wastes a bit."""

from collections.abc import Iterable, Sequence
from math import comb
from typing import TypeVar

T = TypeVar("T")


class Writer:
    def __init__(self) -> None:
        self._number, self._place = 0, 1

    @property
    def number(self) -> int:
        """With a leading 1, which marks the end."""
        return self._number + self._place

    def below(self, base: int, digit: int) -> None:
        assert 0 <= digit < base
        self._number += digit * self._place
        self._place *= base

    def one_of(self, choices: Sequence[T], chosen: T) -> None:
        self.below(len(choices), choices.index(chosen))

    def some_of(self, choices: Sequence[T], chosen: Iterable[T]) -> None:
        """In the combinatorial number system. The reader must know how many there are."""
        places = sorted(map(choices.index, chosen))
        rank = sum(comb(place, count) for count, place in enumerate(places, 1))
        self.below(comb(len(choices), len(places)), rank)

    def text(self, longest: int, text: str) -> None:
        self.below(longest + 1, len(encoded := text.encode()))
        for byte in encoded:
            self.below(256, byte)


class Reader:
    """Raises `ValueError` once the number has run out."""

    def __init__(self, number: int) -> None:
        self._number = number

    @property
    def at_end(self) -> bool:
        return self._number == 1

    def below(self, base: int) -> int:
        self._number, digit = divmod(self._number, base)
        if not self._number:
            raise ValueError("There are no more digits")
        return digit

    def one_of(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def some_of(self, choices: Sequence[T], count: int) -> tuple[T, ...]:
        """In the order of the choices."""
        rank = self.below(comb(len(choices), count))
        chosen: list[T] = []
        for place in reversed(range(len(choices))):
            if (left := count - len(chosen)) and comb(place, left) <= rank:
                rank -= comb(place, left)
                chosen.insert(0, choices[place])
        return tuple(chosen)

    def text(self, longest: int) -> str:
        return bytes([self.below(256) for _ in range(self.below(longest + 1))]).decode()
