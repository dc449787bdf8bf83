"""Whoever comes or goes at Final scores, a result stays with those who played for it."""

from playwright.sync_api import expect

from tests.browser.company import drop_out, gather, naming, seat_list
from tests.support.player import ok


def finish_a_game(host, *guests):
    """Of one card, with a computer in the third seat."""
    lobby = gather(host, rules={"schedule": "1"})
    for guest in guests:
        guest.join(lobby)
    host.api.do("start")
    view = host.api.play_until("over", others=guests)
    expect(host.summary).to_be_visible()
    return view


def names_in_result(visitor):
    return sorted(visitor.summary.locator("li bdi").all_inner_texts())


def test_a_newcomer_at_final_scores_is_seated_for_the_next_game_and_the_result_stands(visit, server):
    mum, lee = visit("Mum"), visit()
    view = finish_a_game(mum, server.player("Sam"))
    result = names_in_result(mum)
    lee.page.goto(f"/join/{view['invite']}")
    lee.sees("This game has finished")
    lee.press("Ask for a seat")
    lee.fill("Your name", "Lee")
    lee.press("Ask the table")
    mum.sees(naming("{Lee} asks to join the next game"))
    mum.press("Allow")
    lee.sees("You have a seat in the next game")
    assert names_in_result(mum) == result
    assert names_in_result(lee) == sorted(view["names"])

    mum.press("Change rules or seats")
    expect(seat_list(lee)).to_contain_text(["Mum", "Sam", "Lee you"])


def test_someone_recognised_on_another_phone_at_final_scores_gets_their_results(visit, server):
    mum, old, new = visit("Mum"), server.player("Sam"), visit()
    view = finish_a_game(mum, old)
    drop_out(old)
    mum.api.until(lambda view: view["seats"][1]["away"])
    new.page.goto(f"/join/{view['invite']}")
    new.press(naming("I’m {Sam}"))
    mum.sees(naming("Is this {Sam}, on another phone"))
    mum.press("Allow")
    new.sees("can start a rematch")
    assert [game["id"] for game in ok(new.api.get("/api/games"))["games"]] == [view["id"]]
