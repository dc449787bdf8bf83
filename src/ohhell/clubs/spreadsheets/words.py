"""What families write in a sheet, and what a club's own workbook says in each of the game's languages."""

import re
import unicodedata
from functools import cache
from typing import Literal

from ohhell.rules.message import Message, say, say_as
from ohhell.words import LANGUAGES, catalogue

from ..games import Source

Role = Literal[
    "date", "day", "game", "player", "score", "place", "bids_made", "hands", "source", "struck", "other"
]

GAME_HEADINGS: dict[Role, Message] = {
    "date": say("Date"),
    "game": say_as("heading over each game’s number", "Game"),
    "player": say("Player"),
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
_ON_SCREENS: tuple[tuple[Role, Message], ...] = (
    ("player", NAME),
    ("score", say("Points")),
    ("score", say("Total")),
)

# In English, Spanish, French, German, Dutch, Italian and Portuguese, without accents.
_HEADINGS: dict[Role, str] = {
    "date": """date, dates, date played, game date, date of game, played on, when, timestamp, fecha,
        fecha de la partida, cuando, marca temporal, date de la partie, quand, horodateur, datum, spieldatum,
        gespielt am, wann, zeitstempel, speeldatum, gespeeld op, wanneer, tijdstempel, data""",
    "day": """day, night, evening, dia, jornada, jour, soiree, tag, spieltag, wochentag, abend, spielabend,
        avond, speelavond, speeldag, giorno""",
    "game": """game, game no, game nr, game number, game id, no, nr, num, number, id, match, round, partida,
        no partida, no de partida, juego, ronda, numero, partie, no partie, no de partie, jeu, manche, spiel,
        spiel nr, spielnummer, lfd nr, runde, nummer, spel, spel nr, spelnummer, potje, partij, ronde,
        partita, jogo""",
    "player": """player, player name, players, name, names, who, person, jugador, jugadora, jugador a,
        jugadores, nombre, participante, joueur, joueuse, joueur se, joueurs, nom, prenom, participant,
        spieler, spielerin, spieler in, spielername, mitspieler, teilnehmer, vorname, wer, speler, speelster,
        spelers, naam, voornaam, deelnemer, giocatore, jogador, nome""",
    "score": """score, scores, points, pts, total, totals, final, final score, total score, total points,
        result, sum, puntos, ptos, puntuacion, puntuacion final, puntos totales, total puntos, puntaje,
        resultado, suma, score final, total des points, resultat, somme, punkte, punktzahl, punktestand,
        gesamtpunkte, pkt, ergebnis, endergebnis, gesamt, summe, endstand, punten, aantal punten, totaal,
        totaalscore, resultaat, uitslag, eindstand, eindscore, punti, punteggio, totale, pontos""",
    "place": """place, rank, position, pos, puesto, posicion, lugar, clasificacion, rang, classement, platz,
        platzierung, plaats, plek, positie, posto""",
    "hands": "hands played",
    "other": """winner, winners, won by, winning score, high score, highest, lowest, loser, margin, average,
        avg, wins, games, notes, note, comment, comments, remarks, where, venue, location, host, dealer,
        year, season, month, week, time, rounds, cards, no of players, number of players,
        ganador, ganadora, ganador a, perdedor, nota, notas, comentarios, observaciones, donde, ano, mes,
        temporada, semana, hora, promedio, media, maximo, diferencia, rondas, cartas, no de jugadores,
        numero de jugadores,
        gagnant, gagnante, gagnant e, vainqueur, perdant, remarque, remarques, commentaire, commentaires,
        lieu, annee, mois, saison, semaine, heure, moyenne, meilleur score, ecart, manches, cartes,
        nb joueurs, nb de joueurs, nombre de joueurs,
        sieger, siegerin, sieger in, gewinner, gewinner in, verlierer, bemerkung, bemerkungen, anmerkung,
        anmerkungen, kommentar, notiz, notizen, ort, gastgeber, jahr, monat, woche, kw, uhrzeit, durchschnitt,
        schnitt, differenz, runden, karten, anzahl spieler, spielerzahl, spieleranzahl,
        winnaar, verliezer, opmerking, opmerkingen, notitie, notities, locatie, waar, jaar, maand, seizoen,
        tijd, gemiddelde, hoogste score, verschil, rondes, kaarten, aantal spelers, vincitore, vencedor""",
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

LARGEST_SCORE = 99_999
DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
SCORE = re.compile(
    r"""(?P<before>[-+(]?)\ ?
        (?P<digits> \d{1,9} | [1-9]\d?[,.'\ ](?!000)\d{3} ) (?:[.,]00?)?
        (?P<after>[-)]?)
        \ ?(?:(?:pts?|ptos?|pkt|pnt)\.?|points?|puntos?|punkte?|punt(?:en)?|\*)?""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


def role_of(heading: str) -> Role | None:
    """None for any other heading, which may be someone's name. "Player 2" and "Date (d/m/y)" are known."""
    if heading == "#":
        return "game"
    return _roles().get(_bare(heading))


def says(text: str, message: Message) -> bool:
    """In any of the game's languages."""
    return _bare(text) in _wordings(message)


@cache
def source_in(text: str) -> Source | None:
    return next((source for source, message in SOURCES.items() if says(text, message)), None)


def without_accents(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


@cache
def means_total(text: str) -> bool:
    """As "Total 2019" and "Grand total" do."""
    return says(text, say("Total")) or not TOTAL.isdisjoint(_plain(text).split())


def sums_up(text: str) -> bool:
    """Wider, for where no name is expected: Suma and Soma are people too."""
    return means_total(text) or not SUMMING.isdisjoint(_plain(text).split())


@cache
def means_absent(text: str) -> bool:
    return not text.translate(DASHES).strip("-_/. ") or (not text.startswith("#") and _plain(text) in ABSENCE)


@cache
def number_in(text: str) -> int | None:
    """A whole number, as in 118, −4, (4), 1.250 or 118,0."""
    found = SCORE.fullmatch(unicodedata.normalize("NFKC", text).translate(DASHES))
    if found is None or (signs := found["before"] + found["after"]) not in ("", "+", "-", "()"):
        return None
    size = int(re.sub(r"\D", "", found["digits"]))
    return None if size > LARGEST_SCORE else -size if signs in ("-", "()") else size


@cache
def _roles() -> dict[str, Role]:
    usual = {heading.strip(): role for role, headings in _HEADINGS.items() for heading in headings.split(",")}
    own = (*_ON_SCREENS, *GAME_HEADINGS.items())
    return usual | {heading: role for role, message in own for heading in _wordings(message)}


@cache
def _wordings(message: Message) -> set[str]:
    return {_bare(message.in_words(catalogue(language))) for language in LANGUAGES} - {""}


def _bare(heading: str) -> str:
    return _plain(re.sub(r"\(.*\)|\d+$", "", heading))


@cache
def _plain(text: str) -> str:
    """Without capitals, accents or punctuation."""
    return " ".join(re.findall(r"[^\W_]+", without_accents(text.replace("°", "o")).casefold()))
