"""The line protocol: a seat's view as one line of JSON in, a move as one line out."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from ohhell.rules import MOST_CARDS, MOST_PLAYERS, Move, Rules, SeatView, parse_card

from .reconstruction import reconstruct

_Card = Annotated[str, AfterValidator(parse_card)]
_Seat = Annotated[int, Field(ge=0, lt=MOST_PLAYERS)]

# What follows from house rules, so that a bot need not read them.
_SPELLED_OUT = ("order", "first_leader", "deck", "scores", "shown")


class BadLine(ValueError):
    """A line that is not a request, or not a reply."""


class _Request(BaseModel):
    model_config = ConfigDict(strict=True)

    players: Annotated[int, Field(ge=2, le=MOST_PLAYERS)]
    cards: Annotated[int, Field(ge=1, le=MOST_CARDS)]
    dealer: _Seat
    seat: _Seat
    turnup: _Card | None
    trump: str | None
    hand: Annotated[tuple[_Card, ...], Field(max_length=MOST_CARDS)]
    bids: Annotated[tuple[int | None, ...], Field(max_length=MOST_PLAYERS)]
    plays: Annotated[tuple[_Card, ...], Field(max_length=52)]
    legal: tuple[int | _Card, ...]
    house_rules: Annotated[str, Field(max_length=2_000)] = ""
    shown: Annotated[tuple[_Card | None, ...], Field(max_length=MOST_PLAYERS)] = ()
    last: bool = False
    runs: Annotated[tuple[int, ...], Field(max_length=MOST_PLAYERS)] = ()


class _Reply(BaseModel):
    model_config = ConfigDict(strict=True)

    move: int | _Card


def write_request(view: SeatView) -> str:
    request = {
        name: getattr(view, name) for name, field in _Request.model_fields.items() if field.is_required()
    }
    if view.rules != Rules():
        request["house_rules"] = str(view.rules)
        request |= {name: getattr(view, name) for name in _SPELLED_OUT}
        request |= {name: value for name in ("last", "runs") if (value := getattr(view, name))}
    return json.dumps(request, separators=(",", ":"))


def read_request(line: str | bytes) -> SeatView:
    """The view that a request gives, once it is known to come from a deal that could be played."""
    try:
        request = dict(_Request.model_validate_json(line))
        claimed = SeatView(Rules.parse(request.pop("house_rules")), **request)
        view = reconstruct(claimed).view(claimed.seat)
    except ValidationError as error:
        first = error.errors()[0]
        raise BadLine(f"{first['loc'][0] if first['loc'] else 'request'}: {first['msg']}") from None
    except ValueError as error:
        raise BadLine(str(error)) from None
    if not view.legal:
        raise BadLine(f"It is not seat {view.seat}'s turn.")
    if set(claimed.legal) != set(view.legal):
        raise BadLine(f"Under these rules the legal moves are {json.dumps(view.legal)}.")
    return view


def read_reply(line: str | bytes) -> Move:
    try:
        return _Reply.model_validate_json(line).move
    except ValidationError:
        raise BadLine('A reply is one line such as {"move":2} or {"move":"AS"}.') from None


def answer(player: Callable[[SeatView], Move], requests: Iterable[bytes]) -> Iterator[str]:
    """A reply to each request. A bad one gets `{"error": …}`, and the next is heard as usual."""
    for line in filter(bytes.strip, requests):
        try:
            yield json.dumps({"move": player(read_request(line))}, separators=(",", ":"))
        except BadLine as error:
            yield json.dumps({"error": str(error)}, separators=(",", ":"))
