"""One family's results, and the ways in which people lay them out and save them."""

import csv
from datetime import date, timedelta
from io import BytesIO, StringIO

import openpyxl
from babel.dates import format_date

NAMES = ["Zoë", "José", "O’Neil", "Mary Ann", "Max"]
HEADINGS = {
    "en_GB": ("Date", "Game", "Player", "Score", "Notes", "Total"),
    "en_US": ("DATE PLAYED", "Game #", "Name", "Final score", "Winner", "Grand total"),
    "es": ("Fecha", "Partida", "Jugador", "Puntuación", "Notas", "Totales"),
    "fr": ("Date", "Partie", "Joueur", "Points", "Remarques", "Total"),
    "de": ("Datum", "Spiel", "Spieler", "Punkte", "Bemerkung", "Summe"),
    "nl": ("Datum", "Potje", "Naam", "Punten", "Opmerkingen", "Totaal"),
}


def results(rng):
    """A game in every month, one of them played twice over with the same totals."""
    games = []
    for week in range(0, 52, 4):
        players = [name for name in NAMES if rng.random() < 0.8 or name in NAMES[:2]]
        games.append((date(2023, 1, 1) + timedelta(weeks=week), {p: rng.randint(-20, 150) for p in players}))
    return [games[0], *games]


def any_saved_form(games, rng):
    language = rng.choice(list(HEADINGS))
    as_workbook = rng.random() < 0.2
    spelling = rng.choice(["short", "medium", "long", "y-MM-dd", "dd.MM.y", "d-MMM-yy", "EEEE d MMMM y"])

    def day(value):
        return value if as_workbook else format_date(value, spelling, language)

    rows = rng.choice([by_game, by_score])(games, HEADINGS[language], day, rng)
    if rng.random() < 0.5:
        rows[:0] = [["Oh Hell, since 2019"], []]
    for _ in range(rng.randrange(3)):
        rows.insert(rng.randrange(len(rows)), rng.choice([[], ["", "", ""]]))
    if rng.random() < 0.3:
        rows = [["", *row] for row in rows]
    if as_workbook:
        return workbook(Results=rows)
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    text = as_text(rows, rng.choice(",;\t"), quoting=quoting, lineterminator=rng.choice(["\n", "\r\n", "\r"]))
    return text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))


def by_game(games, words, day, rng):
    dated, numbered, _, _, notes, total = words
    absent = rng.choice(["", "-", "–", "—", "x", "n/a"])
    rows = [[dated, numbered, *NAMES, notes]]
    for number, (played, totals) in enumerate(games, 1):
        note = rng.choice(["", "At Gran’s; 2 cakes, no tea"])
        rows.append([day(played), number, *(totals.get(name, absent) for name in NAMES), note])
    if rng.random() < 0.5:
        sums = (sum(totals.get(name, 0) for _, totals in games) for name in NAMES)
        rows.append([rng.choice([total, ""]), "", *sums])
    return rows


def by_score(games, words, day, rng):
    dated, numbered, player, score, _, total = words
    once, has_numbers = rng.random() < 0.3, rng.random() < 0.5
    rows = [[dated, player, score, numbered]]
    for number, (played, totals) in enumerate(games, 1):
        for place, (name, points) in enumerate(totals.items()):
            rows.append(["", name, points, ""] if once and place else [day(played), name, points, number])
    if rng.random() < 0.5:
        rows.append([total, "", sum(row[2] for row in rows[1:]), ""])
    return [row if has_numbers else row[:3] for row in rows]


def as_text(rows, separator=",", **dialect):
    text = StringIO()
    csv.writer(text, delimiter=separator, **dialect).writerows(rows)
    return text.getvalue()


def workbook(merged=None, hidden=None, **sheets):
    """Written by another library than the one that reads it."""
    book, file = openpyxl.Workbook(), BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        sheet.sheet_state = "hidden" if title == hidden else "visible"
        if merged:
            sheet.merge_cells(merged)
    book.save(file)
    return file.getvalue()
