"""A name that was forgotten under format 4 stays forgotten on the pads that still have it."""

import json

from sqlalchemy import text

from ohhell.storage.engine import open_engine
from tests.clubs.club import adjust, finish_pad
from tests.formats.test_formats import TOKENS, fill
from tests.support.player import ok

CLUB, PAD_OF_ZOE_AND_MOM = "dipmqa95wp7923a0", "xz4gq5udwkftkwz5"


def test_an_old_pad_does_not_bring_back_a_forgotten_name(database_url, start_server, tmp_path):
    fill(database_url, 4, tmp_path)
    engine = open_engine(database_url, up_to=4)
    with engine.begin() as connection:
        club = json.loads(connection.scalar(text("SELECT state FROM clubs")))
        (mum,) = (player for player in club["roster"] if player["name"] == "Mum")
        mum.update(name=None, other_names=[])  # As that release's "Forget me" left her.
        connection.execute(text("UPDATE clubs SET state = :state"), {"state": json.dumps(club)})
        connection.execute(text("INSERT INTO clubs VALUES ('damaged', 1, '{', 'link')"))
    engine.dispose()

    zoe = start_server(database=database_url).player(cookies={"ohhell": TOKENS[0]})
    before = ok(zoe.get(f"/api/clubs/{CLUB}"))
    zoe.table = f"/api/pads/{PAD_OF_ZOE_AND_MOM}"
    adjust(zoe, 1, 1)
    zoe.do("again", game=1)
    finish_pad(zoe, {"Zoë": 1, "Mom": 30}, game=2)
    after = ok(zoe.get(f"/api/clubs/{CLUB}"))
    assert (after["roster"], after["games"]) == (before["roster"], before["games"] + 1)
