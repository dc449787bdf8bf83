"""A sheet can be in any of the game's languages."""

import re
from datetime import date, timedelta
from functools import partial

import pytest
from babel.dates import format_date

from ohhell.clubs.spreadsheets.dates import day_in
from ohhell.clubs.spreadsheets.words import means_total, role_of
from ohhell.words import LANGUAGES
from tests.spreadsheets.keeper import games_in
from tests.support.translations import translated

DAY = date(2024, 3, 17)
ASKS_FOR_NUMBERS = (
    "A name comes twice in rows {first} to {last}, and it is not clear where each game ends. "
    "Number the games in a column headed “Game”."
)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_on_the_games_own_screens_are_understood_as_headings(language):
    word = partial(translated, language)
    roles = {"date": ["Date"], "name": ["Player", "Name"], "score": ["Score", "Points", "Total"]}
    wanted = {word(english): role for role, headings in roles.items() for english in headings}
    wanted[re.findall(r"[“„«‘]\s*(.+?)\s*[”“»’]", word(ASKS_FOR_NUMBERS))[-1]] = "game"
    assert {heading: role_of(heading) for heading in wanted} == wanted
    assert means_total(word("Total"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("spelling", ["medium", "long", "full", "EEE d MMM y", "d-LLL-yy", "EEE dd/MM/y"])
def test_every_month_and_weekday_is_read(language, spelling):
    days = [date(2024, month, 20) + timedelta(later) for month in range(1, 13) for later in range(7)]
    written = {format_date(day, spelling, language): day for day in days}
    assert {text: (read := day_in(text)) and read.day_first for text in written} == written


@pytest.mark.parametrize(
    ("written", "day"),
    {
        "1º de febrero del 2024": date(2024, 2, 1),
        "miercoles 4 de setiembre de 2024 a las 20:30": date(2024, 9, 4),
        "le 1er aout 2024 à 20h30": date(2024, 8, 1),
        "17-FEVR-24": date(2024, 2, 17),
        "am 17. Maerz 2024 um 19:30 Uhr": DAY,
        "17. Jänner 2024": date(2024, 1, 17),
        "zondag 17 maart 2024 om 20:00": DAY,
        "17. Mrz 24": DAY,
    }.items(),
)
def test_a_date_is_read_as_it_is_typed(written, day):
    assert day_in(written).day_first == day


@pytest.mark.parametrize(
    "text",
    [
        "Nº de partida;Fecha;Ana;Jo;Raj;Ganador/a;Nº de jugadores\n1;17/03/2024;1.180,00;-4,0;no jugó;Ana;2",
        "N° partie;Date;Ana;Jo;Raj;Gagnant(e);Nb joueurs\n1;17/03/2024;1\u202f180;-4 pts;absente;Ana;2",
        "Lfd. Nr.;Datum;KW;Ana;Jo;Raj;Anzahl Spieler\n1;17.03.24;11;1.180;-4,00;nicht dabei;2",
        "sep=;\nSpelnummer;Datum;Ana;Jo;Raj;Aantal spelers\n1;17-3-2024;1180,0;4-;n.v.t.;2",
    ],
    ids=["es", "fr", "de", "nl"],
)
def test_a_sheet_with_semicolons_and_decimal_commas_has_only_its_players(text):
    assert games_in(text) == [(DAY, {"Ana": 1180, "Jo": -4})]
