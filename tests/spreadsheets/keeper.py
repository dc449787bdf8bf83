"""A keeper who brings files into a club that is only in memory."""

import json
from datetime import date

from ohhell.clubs.club import Club
from ohhell.clubs.imports import importing
from ohhell.clubs.ledger import StoredClub, as_stored
from ohhell.clubs.spreadsheets.choices import ImportChoices
from ohhell.rules import Rules

TODAY = date(2026, 6, 1)
EMPTY = Club("id", "Sundays", "invite", Rules())


class Keeper:
    def __init__(self, club=EMPTY):
        self.club, self.texts, self.brought_by, self.receipts = club, {}, {}, {}

    @property
    def games(self):
        return self._stored().games()

    @property
    def results(self):
        return [
            (game.result.day, {self.club.names[score.player]: score.total for score in game.result.scores})
            for game in self.games
        ]

    def preview(self, file, **choices):
        return json.loads(importing.preview(self._pending(file), ImportChoices(**choices), TODAY))

    def bring_in(self, file, **choices):
        """Gives the import's id."""
        pending = self._pending(file)
        outcome = importing.confirmed(pending, ImportChoices(**choices), TODAY)
        self._store(outcome, pending.id)
        self.receipts[pending.id] = outcome.receipt
        return pending.id

    def undo(self, import_id):
        self.texts = {n: text for n, text in self.texts.items() if self.brought_by.get(n) != import_id}
        self.brought_by = {n: each for n, each in self.brought_by.items() if each != import_id}
        self._store(importing.undone(self._stored(), import_id, self.receipts.pop(import_id)), import_id)

    def put(self, game):
        self.texts[game.number] = as_stored(game)

    def _stored(self):
        return StoredClub(1, self.club, list(self.texts.values()))

    def _pending(self, file):
        cells = importing.cells_of(file.encode() if isinstance(file, str) else file)
        name = f"import{max(map(len, self.receipts), default=0) * 'x'}"
        return importing.Pending(name, cells, self._stored(), set(self.brought_by), [*self.receipts.values()])

    def _store(self, outcome, import_id):
        self.club = outcome.club
        for number, text in json.loads(outcome.games).items():
            if int(number) not in self.texts:
                self.brought_by[int(number)] = import_id
            self.texts[int(number)] = text


def preview(file, **choices):
    return Keeper().preview(file, **choices)


def games_in(file, **choices):
    """Each game's day and totals, from a file that has no problems and leaves nothing to ask."""
    draft = preview(file, **choices)
    assert problems_of(draft) == []
    assert draft["columns_question"] is None
    assert draft["year_question"] is None or draft["year"]
    return [(game["date"] and date.fromisoformat(game["date"]), game["totals"]) for game in draft["games"]]


def problems_of(draft):
    return [problem["message"] for problem in draft["problems"]]


def roles_of(draft):
    return {column["id"]: column["role"] for column in draft["columns"]}


def winners_of(draft):
    return [name for game in draft["games"] for name in game["winners"]]
