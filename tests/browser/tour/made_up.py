"""A language made from the English: every word has an accent, and is about 35% longer.

It stands in for German, in a server and a copy of the client that only the test sees.
"""

import json
import re
import shutil

from babel.messages.mofile import write_mo

from ohhell.web.pages import STATIC
from ohhell.words import COMPILED
from scripts.messages import extract, forms
from tests.support.server import SAME_CARDS, client_from, patched
from tests.support.thrift import THRIFTY

STANDS_IN_FOR = "de"
ACCENTS = str.maketrans("aeiouyAEIOUYJKQD", "äéîöüýÄÉÎÖÜÝĴĶǪĎ")
PADDING = "ñéšäțöñéšä"


def translate(english):
    owed = 0

    def lengthened(match):
        nonlocal owed
        if match[0].startswith("{"):
            return match[0]
        word = match[0].translate(ACCENTS)
        owed += 0.35 * len(word)
        added = max(round(owed), word.isascii())
        owed -= added
        return word + PADDING[:added]

    return re.sub(r"{\w+}|[A-Za-z]+", lengthened, english)


def catalogue():
    made = extract()
    made.locale = STANDS_IN_FOR
    for message in filter(lambda message: message.id, made):
        translations = tuple(map(translate, forms(message.id)))
        message.string = translations if message.pluralizable else translations[0]
    return made


def _key(message):
    """As `keyOf` in the client, less its base 36."""
    key = 0
    for letter in f"{message.context or ''}|{forms(message.id)[0]}":
        key = (key * 131 + ord(letter)) % 2**32
    return key


def installed(made, folder):
    """The command for a server that speaks it."""
    catalogues = shutil.copytree(COMPILED, folder / "catalogues")
    with (catalogues / f"{STANDS_IN_FOR}.mo").open("wb") as file:
        write_mo(file, made)
    static = shutil.copytree(STATIC, folder / "static")
    messages = json.dumps([[_key(message), forms(message.string)] for message in made if message.id])
    script = (
        "export const formFor = (count) => Number(count !== 1);"
        f"export const messages = Object.fromEntries({messages}.map(([key, to]) => [key.toString(36), to]));"
    )
    for file in static.glob(f"assets/{STANDS_IN_FOR}-*.js"):
        file.write_text(script)
    return patched(
        f"ohhell.words.COMPILED = ohhell.words.Path({str(catalogues)!r})",
        # A process of its own would speak the real language.
        "ohhell.workers.Workers._run_in_process = lambda _, job: ohhell.workers.asyncio.to_thread(job)",
        client_from(static),
        SAME_CARDS,
        THRIFTY,
    )
