"""A link of one's own: whom it lets in, and what ends it."""

import pytest

from tests.clubs.club import Member
from tests.support.player import ok, refusal

DEAD = 410, "link_expired"


@pytest.fixture
def gran(server):
    club = Member.founding(server.player("Gran"))
    club.do("add", name="Jo")
    return club


def link_for(keeper, name):
    _, _, invite, token = keeper.do("own-link", player=keeper.number(name))["path"].split("/")
    return {"invite": invite, "token": token}


def enter(player, link):
    return player.post("/api/clubs/enter", json=link)


def test_a_link_lets_one_person_in_and_looking_at_it_spends_nothing(gran, server):
    link, jo, other = link_for(gran, "Jo"), server.player(), server.player()
    assert "The Sunday table" in other.get("/club/{invite}/{token}".format(**link)).text
    assert ok(other.post("/api/clubs/knock", json=link))["invited_as"] == "Jo"
    assert ok(enter(gran.player, link))["id"] == gran.id
    assert [row["name"] for row in gran.page()["roster"] if row["invited"]] == ["Jo"]
    for _ in range(2):
        assert ok(enter(jo, link))["id"] == gran.id
    assert (gran.roster(), ok(jo.get("/api/me"))["name"]) == ({"Gran": "keeper", "Jo": "member"}, "Jo")
    assert refusal(enter(other, link)) == DEAD
    ok(jo.post(f"{gran.path}/leave"))
    assert refusal(enter(other, link)) == DEAD


def test_a_link_never_opens_a_claimed_name(gran, server):
    link = link_for(gran, "Jo")
    gran.let_in(server.player("Jo"))
    assert refusal(enter(server.player(), link)) == DEAD
    assert refusal(gran.send("own-link", player=gran.number("Jo"))) == (409, "not_now")


def test_a_link_dies_when_replaced_and_when_its_name_is_removed_or_merged(gran, server):
    gran.keep_pad(Gran=1, Jo=2)
    stranger, replaced, removed = server.player(), link_for(gran, "Jo"), link_for(gran, "Jo")
    assert refusal(enter(stranger, replaced)) == DEAD
    gran.do("remove", player=gran.number("Jo"))
    gran.do("add", name="Jo")
    assert refusal(enter(stranger, removed)) == DEAD
    gran.do("add", name="Joe")
    merged = link_for(gran, "Joe")
    gran.do("merge", player=gran.number("Joe"), into=gran.number("Gran"))
    assert refusal(enter(stranger, merged)) == DEAD
    old = link_for(gran, "Jo")
    assert refusal(enter(stranger, old | {"invite": gran.do("link")["invite"]})) == DEAD


def test_someone_removed_gets_back_neither_by_links_that_they_made_nor_by_another_persons(gran, server):
    mei = gran.let_in(server.player("Mei"))
    gran.do("keeper", player=gran.number("Mei"))
    theirs = link_for(mei, "Jo")
    gran.do("remove", player=gran.number("Mei"))
    assert refusal(enter(server.player(), theirs)) == DEAD
    link = link_for(gran, "Jo")
    assert refusal(enter(mei.player, link)) == (403, "removed")
    ok(enter(server.player(), link))


def test_the_links_made_on_a_lost_phone_die_when_it_is_shut_out(gran, server):
    mei = gran.let_in(server.player("Mei"))
    gran.do("keeper", player=gran.number("Mei"))
    link = link_for(mei, "Jo")
    gran.let_in(server.player("Mei"))
    assert refusal(enter(mei.player, link)) == DEAD
