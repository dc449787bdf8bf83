"""The kernel's constants and records, as ctypes lays them out. The C headers say what each field means."""

from ctypes import Structure, c_bool, c_double, c_float, c_int, c_uint64
from typing import Any

SUIT_WIDTH, ONE_SUIT = 16, 0x1FFF
MAX_SEATS, MAX_CARDS, MAX_MOVES, MOVES, NO_BID, INCENTIVES = 10, 17, 62, 64, -1, 11
HOLDERS, STYLES = MAX_SEATS + 1, 7
LIKE_SHARP, OWN_POINTS, LIKE_NORMAL, LIKE_EASY, LIKE_STRANGERS = QUICK_NETWORKS = range(5)
POOLING, BID_RATINGS = 0.25, 20
TABLE_INPUTS, CARD_INPUTS = 158, 75

Cards = c_uint64


def _fields(**kinds: Any) -> list[tuple[str, Any]]:
    return list(kinds.items())


class Position(Structure):
    _fields_ = _fields(
        players=c_int,
        cards=c_int,
        first_leader=c_int,
        incentives=c_float * INCENTIVES,
        hook=c_bool,
        at_once=c_bool,
        blind=c_bool,
        must_trump=c_bool,
        trump_locked=c_bool,
        trumps=Cards,
        hands=Cards * MAX_SEATS,
        lacks=Cards * MAX_SEATS,
        unlikely=Cards * MAX_SEATS,
        played=Cards * MAX_SEATS,
        leads=Cards * MAX_SEATS,
        bids=c_int * MAX_SEATS,
        taken=c_int * MAX_SEATS,
        seen=Cards,
        bids_left=c_int,
        tricks_left=c_int,
        seat=c_int,
        on_table=c_int,
        led=Cards,
        best=c_int,
        winner=c_int,
    )


class Style(Structure):
    _fields_ = _fields(network=c_int, bid_temperature=c_float, card_temperature=c_float)


class Scoring(Structure):
    _fields_ = _fields(
        table=c_float * (MAX_CARDS + 1) * (MAX_CARDS + 1), scale=c_float, streaks=c_float * 2 * MAX_SEATS
    )


class Observation(Structure):
    _fields_ = _fields(before=Position, move=c_int)


class Knowledge(Structure):
    _fields_ = _fields(
        seat=c_int,
        now=Position,
        styles=Style * STYLES,
        priors=c_float * STYLES * MAX_SEATS,
        lapses=c_float * MAX_SEATS,
        hidden=Cards,
        allowed=Cards * HOLDERS,
        missing=c_int * HOLDERS,
        observed=c_int,
        observations=Observation * MAX_MOVES,
    )


class Stakes(Structure):
    _fields_ = _fields(prize=c_float, totals=c_float * MAX_SEATS, swing=c_float)


class Root(Structure):
    _fields_ = _fields(
        knowledge=Knowledge, scoring=Scoring, stakes=Stakes, legal=Cards, moves=Cards, ratings=c_float * MOVES
    )


class Guess(Structure):
    _fields_ = _fields(
        rng=c_uint64, cards=Cards * HOLDERS, styles=c_int * MAX_SEATS, log_likelihoods=c_float * HOLDERS
    )


class Tally(Structure):
    _fields_ = _fields(made=c_int * MAX_SEATS * MOVES, points=c_double * MOVES, utility=c_double * MOVES)


class Chain(Structure):
    _fields_ = _fields(guess=Guess, burnt_in=c_bool, tally=Tally)


class PracticeTable(Structure):
    _fields_ = _fields(start=Position, lineup=Style * MAX_SEATS, learners=c_int, scoring=Scoring)


class Demonstration(Structure):
    _fields_ = _fields(start=Position, moves=c_int * MAX_MOVES, choices=c_int * MAX_MOVES)


class Example(Structure):
    _fields_ = _fields(
        table=c_float * TABLE_INPUTS,
        cards=c_float * CARD_INPUTS * MAX_CARDS,
        tried=c_float * BID_RATINGS,
        edge=c_float * BID_RATINGS,
        points=c_float * BID_RATINGS,
        chosen=c_float * BID_RATINGS,
        is_bid=c_int,
        held=c_int,
    )


class Shape(Structure):
    _fields_ = _fields(
        table_inputs=c_int, card_inputs=c_int, table_units=c_int, card_units=c_int, depth=c_int, bids=c_bool
    )

    def matrices(self) -> list[tuple[int, int]]:
        """The rows and columns of each, as `next_network` reads them."""
        table, card = self.table_units, self.card_units
        inputs = [(self.table_inputs, self.card_inputs), *[(table, card)] * (self.depth - 1)]
        layers = [
            [(of_table, table), (of_card, table), (of_card, card), (table, card)]
            for of_table, of_card in inputs
        ]
        return [
            *(matrix for layer in layers for matrix in layer),
            (table, BID_RATINGS) if self.bids else (card, 1),
        ]


class Layout(Structure):
    _fields_ = _fields(deep=Shape * 2, quick=Shape * 2, quick_size=c_int, pair_size=c_int, sizes=c_int * 5)
