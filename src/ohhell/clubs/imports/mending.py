"""How an import changes the club's games, and how that is undone."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ohhell.rooms.names import distinct_name

from ..club import Club, Player
from ..commands import players_in
from ..games import ClubGame, Version
from ..ledger import GAME, StoredClub
from ..spreadsheets.choices import Mending


class Entry(NamedTuple):
    """One of the file's games, and the club's that it is."""

    new: ClubGame
    old: ClubGame | None
    action: Mending | None
    """None unless it has changed."""


def written(entries: Sequence[Entry], imported: set[int], import_id: str) -> list[ClubGame]:
    """The games to store: the new, the replaced, and any that the file has in another order."""
    days: defaultdict[date | None, list[tuple[ClubGame, ClubGame | None]]] = defaultdict(list)
    for new, old, action in entries:
        if old is None or action == "add":
            days[new.given.day].append((new, None))
        elif action == "replace":
            days[new.given.day].append(
                (replace(new, number=old.number, turn=old.turn, struck=old.struck), old)
            )
        elif old.number in imported and old.result.day == new.given.day:
            days[new.given.day].append((old, old))
    games = []
    for own in days.values():
        for (game, old), turn in zip(own, sorted(game.order[1] for game, _ in own), strict=True):
            if game is not old or turn != game.order[1]:
                earlier = (*old.earlier, Version(import_id, replace(old, earlier=()))) if old else ()
                games.append(replace(game, turn=None if turn == game.number else turn, earlier=earlier))
    return games


def left_without_games(
    club: Club, before: Iterable[ClubGame], after: Iterable[ClubGame]
) -> tuple[Player, ...]:
    """Of the names that imports brought, and that nobody has claimed or been forgotten under."""
    gone = players_in(list(before)) - players_in(list(after))
    return tuple(
        p
        for p in club.roster
        if p.number in gone and p.import_id and p.name and not (p.people or p.past_guests)
    )


def undone(left: StoredClub, import_id: str, dropped: Collection[Player]) -> tuple[Club, list[ClubGame]]:
    """The club without the import, and the games that it had changed, as they were."""
    stored = list(map(GAME.validate_json, left.texts))
    games = [_without(game, import_id) for game in stored]
    ever = players_in(
        [version for game in games for version in (game, *(each.game for each in game.earlier))]
    )
    club, playing = left.club, players_in(games)
    for player in dropped:
        if player.number in ever and player.number not in club.numbers:
            # The name may have been given out again meanwhile.
            club, _ = club.including(
                replace(player, name=distinct_name(player.name or "", club.names.values()))
            )
    for number in playing - set(club.numbers):
        club, _ = club.including(Player(number, None, removed=True))
    playing = {club.numbers[number] for number in playing}
    brought = {player.number for player in club.roster if player.import_id == import_id and not player.people}
    club = replace(club, roster=tuple(sorted(club.roster, key=lambda player: player.number)))
    return club.without(*brought - playing), [
        new for old, new in zip(stored, games, strict=True) if new is not old
    ]


def _without(game: ClubGame, import_id: str) -> ClubGame:
    at = next((at for at, each in enumerate(game.earlier) if each.replaced_by == import_id), None)
    if at is None:
        return game
    kept, (own, *later) = game.earlier[:at], game.earlier[at:]
    if later:  # A later import stands, and undoing that one will now go further back.
        return replace(game, earlier=(*kept, later[0]._replace(game=own.game), *later[1:]))
    # What a keeper has done to it since is theirs.
    return replace(
        own.game, earlier=kept, struck=game.struck, correction=game.correction or own.game.correction
    )
