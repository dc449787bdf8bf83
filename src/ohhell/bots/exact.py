"""Functions that give the same bits on every system, so that the computers play alike on all of them.

The last digit of `math.exp`, `**` and their like depends on the C library, and that of `sum` on the release
of Python. These use only what is defined exactly: arithmetic, `sqrt` and `fsum`.
"""

from functools import lru_cache
from math import frexp, fsum, ldexp, pi, prod, sqrt
from random import Random

LN_2 = 0.6931471805599453


@lru_cache(maxsize=4096)
def exp(x: float) -> float:
    doublings = round(x / LN_2)
    rest, series = x - doublings * LN_2, 1.0
    for term in range(13, 0, -1):
        series = 1 + series * rest / term
    return ldexp(series, doublings)


@lru_cache(maxsize=16)
def log(x: float) -> float:
    rest, doublings = frexp(x)
    ratio, series = (rest - 1) / (rest + 1), 0.0
    for term in range(33, 0, -2):
        series = 2 / term + ratio * ratio * series
    return doublings * LN_2 + ratio * series


def power(base: float, exponent: float) -> float:
    """Of a positive base, to an exponent that is not negative."""
    return prod([base] * exponent, start=1.0) if isinstance(exponent, int) else exp(exponent * log(base))


def normal_density(x: float) -> float:
    return exp(-x * x / 2) / sqrt(2 * pi)


def normal_tail(x: float) -> float:
    """The chance that a standard normal number is above `x`, to about seven places."""
    if abs(x) > 6:
        return float(x < 0)
    terms = [x]
    while abs(terms[-1]) > 1e-10:
        terms.append(terms[-1] * x * x / (2 * len(terms) + 1))
    return 0.5 - normal_density(x) * fsum(terms)


def normal_draw(rng: Random) -> float:
    """A standard normal number, by Box and Muller's method."""
    angle, cosine = (2 * rng.random() - 1) * pi, 1.0
    for term in range(28, 0, -2):
        cosine = 1 - cosine * angle * angle / (term * (term - 1))
    return -cosine * sqrt(max(0.0, -2 * log(1 - rng.random())))
