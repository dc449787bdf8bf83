"""What families write in a sheet, and what a club's own workbook says in each of the game's languages."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Literal

from ohhell.rooms.names import without_accents
from ohhell.rules.message import Message, say, say_as
from ohhell.words import LANGUAGES, catalogue

from ..games import Source

Word = Literal["date", "game", "name", "score", "place", "bids_made", "hands", "source", "struck", "other"]

GAME_HEADINGS: dict[Word, Message] = {
    "date": say("Date"),
    "game": say_as("heading over each game’s number", "Game"),
    "name": say("Player"),
    "score": say("Score"),
    "place": say("Place"),
    "bids_made": say("Bids made"),
    "hands": say("Hands"),
    "source": say_as("heading over Online, Real cards or From a spreadsheet", "Source"),
    "struck": say("Struck out"),
}
NAME, ROSTER, REMOVED = say("Name"), say("The roster"), say_as("in a club", "Removed")
SOURCES: dict[Source, Message] = {
    "table": say("Online"),
    "pad": say("Real cards"),
    "match": say("In a match"),
    "import": say("From a spreadsheet"),
}
_ON_SCREENS: list[tuple[Word, Message]] = [("name", NAME), ("score", say("Points")), ("score", say("Total"))]

# In English, Spanish, French, German, Dutch, Italian and Portuguese, without accents.
_HEADINGS: dict[Word, str] = {
    "date": """date, dates, date played, game date, date of game, played on, when, timestamp, fecha, cuando,
        fecha de la partida, marca temporal, date de la partie, quand, horodateur, datum, spieldatum, wann,
        gespielt am, zeitstempel, speeldatum, gespeeld op, wanneer, tijdstempel, data""",
    "game": """game, game no, game nr, game number, game id, no, nr, num, number, id, match, round, partida,
        no partida, no de partida, juego, numero, partie, no partie, no de partie, jeu, manche, spiel, jogo,
        spiel nr, spielnummer, lfd nr, runde, nummer, spel, spel nr, spelnummer, potje, partij, ronde,
        partita, day, night, evening, jornada, jour, soiree, spieltag, abend, spielabend, avond, speeldag""",
    "name": """player, player name, players, name, names, who, person, jugador, jugadora, jugador a, nome,
        jugadores, nombre, participante, joueur, joueuse, joueur se, joueurs, nom, prenom, participant,
        spieler, spielerin, spieler in, spielername, mitspieler, teilnehmer, vorname, wer, speler, speelster,
        spelers, naam, voornaam, deelnemer, giocatore, jogador""",
    "score": """score, scores, points, pts, total, totals, final, final score, total score, total points,
        result, sum, puntos, ptos, puntuacion, puntuacion final, puntos totales, total puntos, puntaje,
        resultado, suma, score final, total des points, resultat, somme, punkte, punktzahl, punktestand,
        gesamtpunkte, pkt, ergebnis, endergebnis, gesamt, summe, endstand, punten, aantal punten, totaal,
        totaalscore, resultaat, uitslag, eindstand, eindscore, punti, punteggio, totale, pontos""",
    "place": "place, rank, puesto, lugar, clasificacion, rang, classement, platzierung, plaats, posto",
    # Figures that are nobody's score. A column of words needs no heading that we know.
    "other": """winner, winning score, high score, highest, lowest, margin, average, avg, wins, games,
        played, year, season, month, week, time, rounds, cards, no of players, number of players, position,
        ganador, ano, mes, temporada, semana, hora, promedio, maximo, diferencia, rondas, cartas, posicion,
        no de jugadores, numero de jugadores, gagnant, annee, mois, saison, semaine, heure, moyenne, ecart,
        meilleur score, manches, cartes, nb joueurs, nb de joueurs, nombre de joueurs, sieger, jahr, monat,
        woche, kw, uhrzeit, durchschnitt, schnitt, differenz, runden, karten, anzahl spieler, spielerzahl,
        spieleranzahl, winnaar, jaar, maand, seizoen, tijd, gemiddelde, hoogste score, verschil, rondes,
        kaarten, aantal spelers, pos, positie, notes, notas, remarques, bemerkung, opmerkingen, note,
        comment, comments, remarks, venue, location, where, host, dealer, kommentar, ort, lieu, locatie""",
}

_TOTAL = """total totals subtotal totales totaux gesamt insgesamt gesamtsumme gesamtergebnis zwischensumme
    summe totaal totalen subtotaal eindtotaal totale totali"""
_SUMMING = """sum average averages avg mean wins suma promedio media victorias somme moyenne victoires
    gesamtpunkte durchschnitt schnitt siege som gemiddeld gemiddelde soma"""
_ABSENCE = """x, na, n a, abs, absent, absente, away, dnp, did not play, out, ausente, no jugo, no juega,
    pas joue, abwesend, fehlt, nicht da, nicht dabei, nicht gespielt, afwezig, afw, niet gespeeld, nvt, n v t,
    assente"""
TOTAL, SUMMING = set(_TOTAL.split()), set(_SUMMING.split())
ABSENCE = {word.strip() for word in _ABSENCE.split(",")}

DITTOS = {'"', "〃", "”", "“", "„", "''", ",,", '-"-', "ditto", "dito", "idem"}

KEPT = 30_000
"""Answers that a function here remembers, as a file says the same few things over and over."""
LARGEST_SCORE = 99_999
DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
SCORE = re.compile(
    r"""(?P<before>[-+(]?)\ ?
        (?P<digits> \d{1,9} | [1-9]\d?[,.'\ ](?!000)\d{3} ) (?:[.,]00?)?
        (?P<after>[-)]?)
        \ ?(?:(?:pts?|ptos?|pkt|pnt)\.?|points?|puntos?|punkte?|punt(?:en)?|\*)?""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


@lru_cache(KEPT)
def role_of(heading: str) -> Word | None:
    """None for any other heading, which may be someone's name. "Player 2" and "Date (d/m/y)" are known."""
    return "game" if heading == "#" else _roles().get(_bare(heading))


def names_a_game(text: str) -> bool:
    return text[-1].isdigit() and role_of(text) == "game"


def says(text: str, message: Message) -> bool:
    """In any of the game's languages."""
    return _bare(text) in _wordings(message)


@lru_cache(KEPT)
def source_in(text: str) -> Source | None:
    return next((source for source, message in SOURCES.items() if says(text, message)), None)


@lru_cache(KEPT)
def means_total(text: str) -> bool:
    """As "Total 2019" and "Grand total" do."""
    return says(text, say("Total")) or not TOTAL.isdisjoint(plain(text).split())


def sums_up(text: str) -> bool:
    """Wider, for where no name is expected: Suma and Soma are people too."""
    return means_total(text) or not SUMMING.isdisjoint(plain(text).split())


@lru_cache(KEPT)
def means_absent(text: str) -> bool:
    return not text.translate(DASHES).strip("-_/. ") or (not text.startswith("#") and plain(text) in ABSENCE)


@lru_cache(KEPT)
def number_in(text: str) -> int | None:
    """A whole number, as in 118, −4, (4), 1.250 or 118,0."""
    found = SCORE.fullmatch(unicodedata.normalize("NFKC", text).translate(DASHES))
    if found is None or (signs := found["before"] + found["after"]) not in ("", "+", "-", "()"):
        return None
    size = int(re.sub(r"\D", "", found["digits"]))
    return None if size > LARGEST_SCORE else -size if signs in ("-", "()") else size


@cache
def _roles() -> dict[str, Word]:
    usual = {heading.strip(): role for role, headings in _HEADINGS.items() for heading in headings.split(",")}
    own = (*_ON_SCREENS, *GAME_HEADINGS.items())
    return usual | {heading: role for role, message in own for heading in _wordings(message)}


@cache
def _wordings(message: Message) -> set[str]:
    return {_bare(message.in_words(catalogue(language))) for language in LANGUAGES} - {""}


def _bare(heading: str) -> str:
    return plain(re.sub(r"\(.*\)|\d+$", "", heading))


@lru_cache(KEPT)
def plain(text: str) -> str:
    """Without capitals, accents or punctuation."""
    return " ".join(re.findall(r"[^\W_]+", without_accents(text.replace("°", "o")).casefold()))
