"""Choosing rules as a person does: the game by its name, then the sentence that differs."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect


def choose_game(visitor, name):
    visitor.page.get_by_label("Game", exact=True).select_option(label=name)


def open_sentence(visitor, topic):
    visitor.tap(visitor.page.locator(".rules-form").get_by_role("button", name=re.compile(f"^{topic} ")))
    return visitor.page.get_by_role("dialog", name=topic)


@contextmanager
def changing(visitor, topic):
    """Gives the controls behind one sentence, and presses Done afterwards."""
    dialog = open_sentence(visitor, topic)
    yield dialog
    visitor.press("Done")
    expect(dialog).to_have_count(0)


def choose_hands(visitor, run):
    """As in "From 7 cards down to 1"."""
    with changing(visitor, "Hands") as hands:
        hands.get_by_label(re.compile(rf"^\s*{run} \d+ hands")).check()


def list_hands(visitor, sizes):
    """As in "5 2 1"."""
    with changing(visitor, "Hands") as hands:
        hands.get_by_label("Our own list").check()
        visitor.fill("Cards in each hand", sizes)
