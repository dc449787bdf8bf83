"""The four letters that are read out across a room, and the long invite that links carry."""

import re
import string
import unicodedata
from random import Random

from ohhell.rules.message import say

from .refusal import Refused

# No vowels or Y, so no words; no L, Q or V, which pass for I, O and U.
CODE_LETTERS = "BCDFGHJKMNPRSTWXZ"
CODE_LENGTH = 4
RUDE = re.compile("CNT|DCK|DMN|FCK|FGT|FKN|JZM|KNT|NGR|NGZ|PRN|SHT|TWT|WNK|WTF|BTCH|BDSM|HMPH|PSHT|NTHS")
KEY_LENGTH = 16


def new_code(rng: Random) -> str:
    while RUDE.search(code := "".join(rng.sample(CODE_LETTERS, CODE_LENGTH))):
        pass
    return code


def new_key(rng: Random) -> str:
    """An unguessable name for a table or an invite (82 bits) that survives any chat app."""
    return "".join(rng.choices(string.ascii_lowercase + string.digits, k=KEY_LENGTH))


def read_invitation(typed: str, from_link: bool = False) -> str:
    """The code or invite in whatever was typed or pasted, such as " b c d f" or a whole message."""
    if link := re.search(rf"(?:/(?:join|watch)/|^)([a-z0-9]{{{KEY_LENGTH}}})\b", typed.strip().lower()):
        return link[1]
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()
    if (from_link or "/" in typed) and not (is_code(code) and set(code) <= set(CODE_LETTERS)):
        raise dead_link()
    if len(code) != CODE_LENGTH:
        raise Refused(
            "wrong_code", say("A code has four letters. You can also paste the link that you were sent.")
        )
    if stray := next((letter for letter in code if letter not in CODE_LETTERS), None):
        raise Refused(
            "wrong_code",
            say("No code has “{letter}” in it. Check the four letters with your host.", letter=stray),
        )
    return code


def dead_link() -> Refused:
    return Refused(
        "wrong_code", say("This link leads to no table. It may be cut short, or its table has closed.")
    )


def is_code(invitation: str) -> bool:
    return len(invitation) == CODE_LENGTH
