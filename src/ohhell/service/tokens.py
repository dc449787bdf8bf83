"""The secrets that stand for a person: a browser's cookie, a transfer link and a recovery key."""

import hashlib
import hmac
import re
import secrets
import unicodedata
from textwrap import wrap

from ohhell.rooms.codes import CODE_LETTERS
from ohhell.rooms.refusal import Refused
from ohhell.rules.message import say

# None passes for another in handwriting. Sixteen of them hold 70 bits.
KEY_LETTERS = CODE_LETTERS + "3479"
KEY_LENGTH = 16
NONCE_BYTES = 16


def new_token() -> str:
    return secrets.token_hex(20)


def hashed(token: str) -> str:
    """Secrets are stored only hashed or sealed, so a copy of the database lets nobody in."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def sealed(key: str, cookie: str) -> str:
    """A key's letters, encrypted with a browser's cookie. The cookie's stored hash does not open them."""
    nonce = secrets.token_bytes(NONCE_BYTES)
    return (nonce + _masked(key.encode(), cookie, nonce)).hex()


def unsealed(stored: str, cookie: str) -> str:
    """Nonsense if anything is amiss, so check it against the key's hash."""
    both = bytes.fromhex(stored)
    return _masked(both[NONCE_BYTES:], cookie, both[:NONCE_BYTES]).decode("latin-1")


def _masked(letters: bytes, cookie: str, nonce: bytes) -> bytes:
    # A key is shorter than one HMAC, which is therefore all the keystream that it needs.
    mask = hmac.digest(cookie.encode(), nonce, "sha256")
    return bytes(letter ^ byte for letter, byte in zip(letters, mask, strict=False))


def spaced(key: str) -> str:
    return "-".join(wrap(key, 4))


def new_recovery_key() -> str:
    return spaced("".join(secrets.choice(KEY_LETTERS) for _ in range(KEY_LENGTH)))


def read_recovery_key(typed: str) -> str:
    """A key's letters, in any case and with any spaces or dashes."""
    key = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()
    if len(key) != KEY_LENGTH:
        wrong = say("A key has {length} letters and figures, not {typed}.", length=KEY_LENGTH, typed=len(key))
        raise Refused("wrong_key", wrong)
    if stray := next((letter for letter in key if letter not in KEY_LETTERS), None):
        raise Refused("wrong_key", say("No key has “{letter}” in it. Check that one again.", letter=stray))
    return key
