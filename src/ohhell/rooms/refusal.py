"""A command that is turned down, with a stable reason for programs and a sentence for people."""

from typing import Literal

from ohhell.rules.message import Message, say

Reason = Literal[
    "already_begun",
    "attempt_open",
    "bad_entry",
    "bad_file",
    "bad_name",
    "bad_request",
    "bad_rules",
    "damaged",
    "different_people",
    "illegal_move",
    "link_expired",
    "needs_answer",
    "no_cookie",
    "no_hints",
    "not_found",
    "not_host",
    "not_keeper",
    "not_now",
    "not_seated",
    "other_site",
    "out_of_turn",
    "removed",
    "score_pad",
    "seat_taken",
    "stale_turn",
    "table_full",
    "too_large",
    "too_many",
    "unavailable",
    "wrong_code",
    "wrong_key",
]


class Refused(Exception):
    def __init__(self, reason: Reason, message: Message) -> None:
        super().__init__(message)
        self.reason, self.message = reason, message


def no_such_table() -> Refused:
    """The same for a table that is missing and one that is somebody else's."""
    return Refused("not_found", say("That table is not one of yours. Ask for its link or code to join it."))


def player_changed() -> Refused:
    """They were merged or forgotten while a request of theirs was under way."""
    return Refused("not_now", say("That player has just changed on another browser. Try again."))
