"""A whole club as a workbook, in its reader's language."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from ohhell.rooms.workbook import Value, workbook
from ohhell.rules.message import say, say_as
from ohhell.words import in_words

from ..club import Club
from ..games import ClubGame, NamedGame, NamedScore
from ..ledger import Ledger, PackedSeason
from ..seasons import Season
from ..standings import ClubStanding
from .words import GAME_HEADINGS, NAME, REMOVED, ROSTER, SOURCES


def ledger_as_workbook(ledger: Ledger) -> bytes:
    games = (named(ledger.club, game) for game in ledger.games)
    return club_as_workbook(ledger.club, games, ledger.summary.periods[0].standings, ledger.summary.seasons)


def club_as_workbook(
    club: Club,
    games: Iterable[NamedGame],
    standings: Sequence[ClubStanding],
    seasons: Mapping[Season, PackedSeason],
) -> bytes:
    roster = ((club.names[player.number], _yes(player.removed)) for player in club.roster)
    return workbook(
        {
            in_words(say("The games")): _scores(games),
            in_words(ROSTER): [(ROSTER, REMOVED), *roster],
            in_words(say("Standings")): _standings(standings),
            in_words(say("Seasons")): _seasons(club, seasons),
        }
    )


def named(club: Club, game: ClubGame) -> NamedGame:
    day, scores = game.result
    with_names = (NamedScore(club.names[score.player], *score[1:]) for score in scores)
    return NamedGame(day, tuple(with_names), game.source, game.struck)


def _scores(games: Iterable[NamedGame]) -> Iterator[Sequence[Value]]:
    yield list(GAME_HEADINGS.values())
    for number, game in enumerate(games, 1):
        for score in game.scores:
            figures = score.total, score.place, score.bids_made, score.hands
            yield game.day, number, score.name, *figures, SOURCES[game.source], _yes(game.struck)


def _standings(standings: Sequence[ClubStanding]) -> Iterator[Sequence[Value]]:
    played, won = say_as("number of games", "Played"), say_as("number of games", "Won")
    yield NAME, played, won, say("Bids made"), say("Hands"), say("Rating")
    for row in standings:
        yield row.name, row.played, row.won, row.bids_made, row.hands, row.rating


def _seasons(club: Club, seasons: Mapping[Season, PackedSeason]) -> Iterator[Sequence[Value]]:
    """A row for each of those who won it or lead it."""
    yield (
        say("Season"),
        say("First day"),
        say("Last day"),
        say("Games that count"),
        say("First place"),
        say("Points"),
    )
    for season, race in seasons.items():
        for leader in [club.names[player] for player in race.leaders] or [""]:
            yield season.name, season.first, season.last, season.best, leader, race.points


def _yes(true: bool) -> str | None:
    return "✓" if true else None
