"""The words that a reader sees. The server's own catalogues leave out the client's."""

from functools import cache

from scripts.messages import read

_catalogue = cache(read)


def translated(language, english):
    return english if language == "en" else _catalogue(language)[english].string
