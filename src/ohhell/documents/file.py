"""A file of documents: JSON, with one game on each line."""

import json
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from ohhell.rooms.refusal import Refused
from ohhell.rules.message import Message, say

from .document import Document, GameId

NAME: Literal["oh-hell-games"] = "oh-hell-games"
FORMAT = 1
LARGEST_FILE = 50 * 1024**2
MOST_GAMES = 10_000


class GamesFile(BaseModel):
    """For the API's description."""

    file: Literal["oh-hell-games"]
    format: int
    games: list[Document]


class Entry(NamedTuple):
    """A document of the right shape, yet to be replayed. As text it passes quickly between processes."""

    place: int
    """In the file, from 1."""
    id: GameId
    version: int
    text: str


def text_of(document: Document) -> str:
    return document.model_dump_json(exclude_defaults=True)


def file_of(texts: Iterable[str]) -> bytes:
    games = ",\n".join(texts)
    return f'{{"file":"{NAME}","format":{FORMAT},"games":[\n{games}\n]}}\n'.encode()


def entries_in(file: bytes) -> list[Entry]:
    games = _games_in(file)
    if len(games) > MOST_GAMES:
        raise too_large()
    return [_entry(place, game) for place, game in enumerate(games, 1)]


def too_large() -> Refused:
    limits = say(
        "A file can have at most {games} games, and be at most {size} MB.",
        games=MOST_GAMES,
        size=LARGEST_FILE // 1024**2,
    )
    return Refused("too_large", limits)


def bad_game(place: int, why: Message) -> Refused:
    fault = say(
        "Nothing was brought in, as game {number} in this file is damaged. {why}", number=place, why=why
    )
    return Refused("bad_file", fault)


def _games_in(file: bytes) -> list[Any]:
    if not file.strip():
        raise Refused("bad_file", say("This file is empty."))
    try:
        read = json.loads(file)
    except json.JSONDecodeError as error:
        if NAME not in error.doc[:200]:
            raise _not_ours() from None
        cut = say(
            "This file is cut short or damaged, at line {line}. Save your games again.", line=error.lineno
        )
        raise Refused("bad_file", cut) from None
    except (ValueError, RecursionError):
        raise _not_ours() from None
    match read:
        case {"file": "oh-hell-games", "format": int(number)} if number > FORMAT:
            newer = say(
                "A newer release of Oh Hell saved this file. It can be brought in once this one is updated."
            )
            raise Refused("bad_file", newer)
        case {"file": "oh-hell-games", "format": 1, "games": list(games)}:
            return games
        case {"file": "oh-hell-games"}:
            raise Refused(
                "bad_file", say("This file is damaged: its “format” or its “games” cannot be read.")
            )
    raise _not_ours()


def _entry(place: int, game: object) -> Entry:
    text = json.dumps(game)
    try:
        document = Document.model_validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        field = ".".join(map(str, ("games", place - 1, *fault["loc"])))[:100]
        raise bad_game(place, say("{field}: {fault}.", field=field, fault=fault["msg"])) from None
    return Entry(place, document.game_id, document.version, text)


def _not_ours() -> Refused:
    return Refused(
        "bad_file", say("This is not a file of Oh Hell games. Choose one that “Save my games” made.")
    )
