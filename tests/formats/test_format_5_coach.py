"""What formats 1 to 4 stored of the coach's work, after the migration to format 5."""

import json
from itertools import product

import pytest
from sqlalchemy import select, update

from ohhell.coach.analysis import ANALYSIS
from ohhell.coach.estimates import made_and_missed
from ohhell.coach.grades import FAULTS
from ohhell.rules import Deal
from ohhell.storage.engine import open_engine
from ohhell.storage.migrations.format_5.coach import _with_points
from ohhell.storage.schema import hands_played, reviews
from tests.formats.test_formats import fill


def run(url, statement, **options):
    engine = open_engine(url, **options)
    with engine.begin() as connection:
        result = connection.execute(statement)
        rows = result.scalars().all() if result.returns_rows else None
    engine.dispose()
    return rows


def test_a_review_without_points_keeps_its_chances_and_gains_them(database_url, tmp_path):
    fill(database_url, 2, tmp_path)
    [stored] = run(database_url, select(reviews.c.review))
    analysis = ANALYSIS.validate_json(stored)
    found = [(each.move, round(each.chance, 2), round(each.points, 1)) for each in analysis.estimates[0]]
    assert found == [(0, 0.95, 9.5), (1, 0.09, 0.0), (2, 0.01, -0.9)]
    assert len(analysis.outlooks) == 2


def test_the_points_follow_each_scoring_of_format_2():
    scorings = "exact", "tricks", "penalty", "squared", "tens", "five"
    for scoring, five, bid in product(scorings, ("yes", "no"), range(3)):
        notation = f"2C 3C / 4C 5C | bids {bid} 1 | rules hook=no scoring={scoring} zero_scores_five={five}"
        old = {"options": [[{"move": bid, "chance": 1}], [{"move": "2C", "chance": 0}]], "outlooks": []}
        points = tuple(each["points"] for [each] in _with_points(old, notation, 0)["estimates"])
        assert points == made_and_missed(Deal.parse(notation).view(0), bid), notation


def test_a_damaged_review_is_dropped(database_url, tmp_path):
    fill(database_url, 2, tmp_path)
    run(database_url, update(reviews).values(review='{"options":[[{"mo'), up_to=2)
    assert run(database_url, select(reviews.c.review)) == []


@pytest.mark.parametrize(
    ("clear", "was_waiting", "solved"),
    [
        ((True, True), True, (False, False)),
        ((False, False), False, (False, False)),
        ((False, True), False, (False, True)),
        ((True,), False, (True,)),
    ],
)
def test_a_graded_fault_is_in_practice_unless_it_was_solved(
    database_url, tmp_path, clear, was_waiting, solved
):
    fill(database_url, 4, tmp_path)
    hand = hands_played.c
    its_row = (hand.room_id == "muobsk1c43gpsj8g") & (hand.number == 1)
    [stored] = run(database_url, select(hand.faults).where(its_row), up_to=4)
    faults = [fault | {"is_clear": each} for fault, each in zip(json.loads(stored), clear, strict=False)]
    change = {"faults": json.dumps(faults), "unsolved_since": 1.0 if was_waiting else None}
    run(database_url, update(hands_played).where(its_row).values(change), up_to=4)
    run(database_url, update(hands_played).where(~its_row).values(faults="[{"), up_to=4)

    [stored] = run(database_url, select(hand.faults).where(its_row))
    assert tuple(fault.solved for fault in FAULTS.validate_json(stored)) == solved
    assert run(database_url, select(hand.unsolved_since.is_(None)).where(its_row)) == [all(solved)]
