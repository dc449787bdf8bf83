"""A face is stored with its person, and shown to those whom they play with."""

from tests.clubs.club import Member
from tests.support.player import ok, refusal


def choose(player, face):
    return ok(player.post("/api/me/face", json={"face": face}))["face"]


def faces(player):
    return [seat["face"] for seat in player.view()["seats"]]


def test_others_see_a_face_chosen_before_or_after_sitting_down(server):
    mum, sam, jo = map(server.player, ("Mum", "Sam", "Jo"))
    assert (choose(mum, "owl"), choose(sam, "fox")) == ("owl", "fox")
    lobby = mum.open_table(friends=True)
    sam.join(lobby), jo.join(lobby)
    assert faces(jo) == ["owl", "fox", None, None]
    mum.do("start")
    choose(jo, "sun"), choose(mum, None)
    assert ok(sam.post("/api/me", json={"name": "Samantha"}))["face"] == "fox"
    assert faces(mum) == [None, "fox", "sun", None]

    assert ok(sam.post("/api/me/forget"))["face"] is None
    assert faces(mum) == [None, None, "sun", None]


def test_a_latecomer_brings_their_face(server):
    mum, sam = server.player("Mum"), server.player("Sam")
    sam.watch(mum.open_table(friends=True))
    sam.do("ask", seat=2, name="Sam", face="frog")
    mum.do("answer", request=mum.view()["requests"][0]["number"], granted=True)
    assert faces(mum) == [None, None, "frog", None]


def test_a_face_follows_its_person_to_another_phone_and_its_games(server):
    old, new = server.player("Sam"), server.player()
    choose(old, "panda")
    new.open_table(level="easy")
    token = ok(old.post("/api/transfers"))["path"].removeprefix("/transfer/")
    assert ok(new.post("/api/transfers/accept", json={"token": token, "merge": True}))["face"] == "panda"
    assert faces(new)[0] == "panda"


def test_a_club_shows_its_members_faces(server):
    sam = server.player("Sam")
    club = Member.founding(sam)
    club.keep_pad(Sam=10, Gran=20)
    choose(sam, "lion")
    assert {row["name"]: row["face"] for row in club.page()["roster"]} == {"Gran": None, "Sam": "lion"}


def test_a_face_that_is_not_ours_is_refused(server):
    assert refusal(server.player().post("/api/me/face", json={"face": "unicorn"}))[1] == "bad_request"
