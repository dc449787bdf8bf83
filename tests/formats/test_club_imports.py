"""Format 5 kept what it had read of a file, and afterwards only whose its names were."""

import json

from sqlalchemy import text

from ohhell.clubs.imports.importing import RECEIPT, Receipt
from ohhell.storage.engine import open_engine
from tests.formats.test_formats import fill

INSERT = text("INSERT INTO club_imports VALUES (:id, 'club', :sheets, 1, :added)")


def test_drafts_expire_and_the_names_of_past_imports_are_remembered(database_url, tmp_path):
    fill(database_url, 5, tmp_path)
    names = {"5f1d": 2, "09ab": None}
    rows = [("draft", '{"games": []}', None), ("past", json.dumps(names), 3), ("damaged", "{", 1)]
    old = open_engine(database_url, up_to=5)
    with old.begin() as connection:
        connection.execute(INSERT, [dict(zip(("id", "sheets", "added"), row, strict=True)) for row in rows])
    old.dispose()
    new = open_engine(database_url)
    with new.connect() as connection:
        kept = connection.execute(text("SELECT id, sheets FROM club_imports WHERE club_id = 'club'")).all()
    new.dispose()
    assert {name: RECEIPT.validate_json(receipt) for name, receipt in kept} == {
        "past": Receipt(names),
        "damaged": Receipt({}),
    }
