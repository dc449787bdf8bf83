"""Choosing rules as a person does: the game by its name, then the sentence that differs."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect


def choose_seats(visitor, seats):
    shown = visitor.page.locator(".seats-choice output")
    more = seats - int(shown.inner_text())
    for _ in range(abs(more)):
        visitor.press("More players" if more > 0 else "Fewer players")
    expect(shown).to_have_text(str(seats))


def open_rules(visitor):
    """Opens the sentences, and says whether they were behind their row."""
    sentences = visitor.page.locator(".rules-form")
    row = visitor.page.get_by_role("button", name=re.compile("^Rules"))
    expect(sentences.or_(row).first).to_be_visible()
    if closed := not sentences.count():
        visitor.tap(row)
    return closed


def choose_game(visitor, name):
    visitor.page.get_by_label("Game", exact=True).select_option(label=name)


def open_sentence(visitor, topic):
    visitor.tap(visitor.page.locator(".rules-form").get_by_role("button", name=re.compile(f"^{topic} ")))
    return visitor.page.get_by_role("dialog", name=topic)


@contextmanager
def changing(visitor, topic):
    """Gives the controls behind one sentence, and presses Done afterwards."""
    was_closed = open_rules(visitor)
    dialog = open_sentence(visitor, topic)
    yield dialog
    visitor.press("Done")
    expect(dialog).to_have_count(0)
    if was_closed:
        visitor.press("Use these rules")


def choose_hands(visitor, run):
    """As in "From 7 cards down to 1"."""
    with changing(visitor, "Hands") as hands:
        hands.get_by_label(re.compile(rf"^\s*{run} \d+ hands")).check()


def list_hands(visitor, sizes):
    """As in "5 2 1"."""
    with changing(visitor, "Hands") as hands:
        hands.get_by_label("Our own list").check()
        visitor.fill("Cards in each hand", sizes)
