"""A mended file mends the club, another file adds to it, and Undo restores what was there."""

from dataclasses import replace
from random import Random

import pytest

from ohhell.clubs.corrections import Correction, Total
from tests.spreadsheets.keeper import TODAY, Keeper
from tests.spreadsheets.test_choices import STAKES

DATED = "Date,Jo,Zoe,Raj\n2023-05-07,12,40,7\n2023-05-07,33,5,18\n2023-05-14,21,64,50\n"
UNDATED = "Jo,Zoe\n12,40\n33,5\n21,64\n"


def keeper_with(file, **choices):
    keeper = Keeper()
    keeper.bring_in(file, **choices)
    return keeper


def state(keeper):
    return keeper.club.roster, keeper.games


def outline(keeper):
    """What a member sees."""
    return (
        keeper.results,
        [[s.place for s in game.result.scores] for game in keeper.games],
        {*keeper.club.names.values()},
    )


def correct(keeper, number, *totals, **more):
    game = next(game for game in keeper.games if game.number == number)
    scores = [Total(player=player, total=total) for player, total in enumerate(totals, 1)]
    keeper.put(Correction(totals=scores or None, **more).apply(keeper.club, game, TODAY))


@pytest.mark.parametrize("marked", [True, False], ids=["new", "from an earlier release"])
@pytest.mark.parametrize(
    ("before", "after", "choices", "changed"),
    [
        (DATED, DATED.replace("33,", "3,"), {}, 1),
        (DATED, DATED.replace("21,64,50", "1,2,3"), {}, 1),
        (DATED, DATED.replace("05-14", "05-21"), {}, 1),
        (DATED, DATED.replace("Zoe", "Zoë"), {}, 3),
        (DATED, DATED.replace("Zoe", "Zoë").replace("33,", "3,"), {}, 3),
        (DATED, DATED, {"columns": {"Raj": "ignored"}}, 3),
        (DATED, DATED, {"lowest_wins": True}, 3),
        (DATED, DATED.replace("7\n", "7\n2023-05-07,9,8,6\n", 1), {}, 0),
        ("Date,Jo,Zoe\n2023-05-07,12,40", "Date,Jo,Zoe\n2023-07-05,12,40", {}, 1),
        ("Jo,Zoe\n12,40", "Jo,Zoe\n12,4", {}, 1),
        ("Jo,Zoe\n12,40", "Date,Jo,Zoe\n2023-05-07,12,40", {}, 1),
        (UNDATED, UNDATED.replace("12,", "82,") + "7,8", {}, 1),
        (UNDATED, UNDATED.replace("33,5", "1,2"), {}, 1),
        (UNDATED, UNDATED.replace("21,64", "21,6"), {}, 1),
        (UNDATED, UNDATED.replace("Zoe", "Zoë"), {}, 3),
        (UNDATED, UNDATED.replace("33,5", "1,2\n33,5"), {}, 0),
    ],
)
def test_a_mended_file_leaves_the_club_as_if_it_had_been_right_at_first(
    before, after, choices, changed, marked
):
    keeper = keeper_with(before)
    for game in () if marked else keeper.games:
        keeper.put(replace(game, mark=None))
    was = state(keeper)
    assert sum(bool(game["change"]) for game in keeper.preview(after, **choices)["games"]) == changed
    mending = keeper.bring_in(after, **choices)
    assert outline(keeper) == outline(keeper_with(after, **choices))
    again = keeper.preview(after)
    assert ({game["already_there"] for game in again["games"]}, again["moved"]) == ({True}, 0)
    keeper.undo(mending)
    assert state(keeper) == was


@pytest.mark.parametrize("marked", [True, False], ids=["new", "from an earlier release"])
def test_so_does_another_column_for_the_score(marked):
    keeper = keeper_with(STAKES, columns={"Tokens": "score"})
    for game in () if marked else keeper.games:
        keeper.put(replace(game, mark=None))
    keeper.bring_in(STAKES, columns={"Tokens": "ignored", "Coins": "score"})
    assert outline(keeper) == outline(keeper_with(STAKES, columns={"Coins": "score"}))


def test_games_that_came_in_the_wrong_order_are_put_right():
    keeper = keeper_with("Date,Jo,Zoe\n2023-05-07,2,0\n2023-05-07,1,0")
    newest_first = "Date,Jo,Zoe\n2023-05-14,3,0\n2023-05-07,2,0\n2023-05-07,1,0"
    assert keeper.preview(newest_first)["moved"] == 2
    keeper.bring_in(newest_first)
    assert [totals["Jo"] for _, totals in keeper.results] == [1, 2, 3]


@pytest.mark.parametrize(
    "other",
    [
        "Date,Jo,Zoe,Raj\n2023-05-14,1,2,3",
        "Date,Jo,Zoe,Raj\n2023-05-21,21,64,50",
        "Date,Jo,Zoe,Raj\n2023-05-07,33,5,18\n2023-05-07,1,2,3",
    ],
    ids=["same evening", "same totals", "overlapping"],
)
def test_another_file_replaces_nothing(other):
    keeper = keeper_with(DATED)
    keeper.bring_in(other)
    assert len(keeper.games) == 4


def test_nor_do_chance_likenesses_between_files_without_dates():
    rng = Random(1)
    one, other = (
        "Jo,Zoe\n" + "".join(f"{rng.randrange(99)},{rng.randrange(99)}\n" for _ in range(50))
        for _ in range(2)
    )
    assert not any(game["change"] for game in keeper_with(one).preview(other)["games"])


def test_a_game_that_was_played_here_is_never_replaced():
    keeper = keeper_with(DATED)
    keeper.brought_by.clear()
    draft = keeper.preview(DATED.replace("33,", "3,"))
    assert [(game["already_there"], game["change"]) for game in draft["games"]] == [
        (True, None),
        (False, None),
        (True, None),
    ]


def test_the_keeper_can_say_that_it_is_another_game():
    keeper = keeper_with(DATED)
    keeper.bring_in(DATED.replace("33,", "3,"), changes={"2": "add"})
    assert sorted(totals["Jo"] for _, totals in keeper.results) == [3, 12, 21, 33]


def test_a_keepers_correction_is_replaced_only_when_they_say_so():
    keeper, mended = keeper_with(DATED), DATED.replace("33,", "3,")
    correct(keeper, 2, 30, 5, 18, struck=True)
    was = state(keeper)
    for agreeing in DATED, DATED.replace("33,", "30,"):
        assert not any(game["change"] for game in keeper.preview(agreeing)["games"])
    change = keeper.preview(mended)["games"][1]["change"]
    assert (change["was"]["totals"]["Jo"], change["corrected"], change["action"]) == (30, True, "keep")
    keeper.bring_in(mended)
    assert state(keeper) == was
    replacing = keeper.bring_in(mended, changes={"2": "replace"})
    assert (keeper.results[1][1]["Jo"], keeper.games[1].struck) == (3, True)
    keeper.undo(replacing)
    assert state(keeper) == was


def test_a_correction_made_since_outlasts_undoing_a_mend():
    keeper = keeper_with(DATED)
    mending = keeper.bring_in(DATED.replace("33,", "3,"))
    correct(keeper, 2, 30, 5, 18)
    keeper.undo(mending)
    assert keeper.results[1][1]["Jo"] == 30


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_mends_can_be_undone_in_any_order(order):
    keeper = keeper_with(DATED)
    was = state(keeper)
    mends = [keeper.bring_in(DATED.replace("Zoe", name)) for name in ("Zoë", "Zoey")]
    keeper.undo(mends[order[0]])
    assert [*keeper.results[0][1]][1] == ["Zoey", "Zoë"][order[0]]
    keeper.undo(mends[order[1]])
    assert state(keeper) == was
