"""Whatever several people do at tables and pads, all is well."""

from ohhell.pad.commands import PAD_COMMANDS
from ohhell.table.commands import TABLE_COMMANDS
from tests.evenings.any_evening import SETTINGS, AnyEvening
from tests.evenings.borrowing import BORROWINGS
from tests.evenings.pad_commands import ENTRY_KINDS

MILESTONES = (
    "a friends' game played out",
    "a latecomer's hand",
    "someone recognised",
    *BORROWINGS,
)


def test_no_evening_shows_a_hidden_card_miscounts_changes_a_result_or_gets_stuck(try_evenings):
    deeds = {*TABLE_COMMANDS, *PAD_COMMANDS, *ENTRY_KINDS, *SETTINGS, *MILESTONES}
    try_evenings(AnyEvening, deeds, examples=5, steps=60)
