"""A club's life, on its members' screens."""

import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser.at_pad import key_in, line, score
from tests.browser.company import naming
from tests.browser.visitor import SMALL_PHONE
from tests.support.player import ok

OLD_RESULTS = "Date\tGran\tMei\tJo\n2019-03-03\t80\t64\t71\n2019-03-10\t55\t90\t-\n2020-01-05\t61\t61\t40\n"
OLD_GAMES = [{"Gran": 80, "Mei": 64, "Jo": 71}, {"Gran": 55, "Mei": 90}, {"Gran": 61, "Mei": 61, "Jo": 40}]


def play(host, guest):
    """By way of the API. Returns the people's totals."""
    host.api.do("start")
    view = host.api.play_until("over", others=[guest])
    return {
        name: total for name, total in zip(view["names"], view["totals"], strict=True) if name in OLD_GAMES[0]
    }


def sees_standings(visitor, games, reader):
    """Wins and points, worked out here from the totals."""
    points = Counter(name for game in games for name in game for other in game if game[other] <= game[name])
    won = Counter(name for game in games for name, total in game.items() if total == max(game.values()))
    table = visitor.page.get_by_role("table", name="Standings")
    expect(table.get_by_role("rowheader")).to_have_count(len(points))
    for name in points:
        link = visitor.page.get_by_role("link", name="You" if name == reader else name, exact=True)
        cells = table.get_by_role("row").filter(has=link).locator("td")
        expect(cells.nth(2)).to_have_text(str(won[name]))
        expect(cells.last).to_have_text(str(points[name]))


def test_a_club_founded_from_a_game_counts_old_results_a_pad_and_a_table_alike(visit, server):
    gran, mei = visit("Gran", size=SMALL_PHONE), server.player("Mei")
    table = mei.join(gran.api.open_table(friends=True, seats=3, level="easy", rules={"schedule": "1"}))
    games = [play(gran, mei)]
    gran.arrive(table)
    gran.press("Keep standings in a club")
    gran.fill("The club’s name", "The Sunday table")
    gran.press("Start the club")
    gran.sees("Last game,")

    gran.press("Look after the club")
    gran.check_accessible()
    gran.press("Bring in old results")
    gran.fill("paste its cells", OLD_RESULTS)
    gran.press("Read these cells")
    gran.press("Add 3 games")
    gran.sees("4 games since 2019")
    gran.press("Invite someone")
    gran.press("Jo")
    gran.press("Make the link")
    own_link = gran.page.locator(".share-text", has_text=re.compile(r"/club/\w+/")).inner_text()
    gran.page.go_back()

    gran.press("Score pad")
    for name in "Jo", "Gran":
        gran.press(name)
    gran.page.get_by_label("Who deals first").select_option(label="Gran")
    gran.press("Start the sheet")
    expect(line(gran, "Jo")).to_be_visible()
    key_in(gran, 0, 0)
    score(gran, "Jo")
    games.append({"Jo": 10, "Gran": 0})
    gran.sees("This game counts for the club")
    gran.press("Standings of")

    gran.press("Start a table")
    gran.press("Open the table")
    gran.sees("Who’s playing")
    gran.follow_with_api()
    [club] = ok(mei.get("/api/clubs"))
    assert club["name"] == "The Sunday table"
    mei.join(gran.api.view())
    games.append(play(gran, mei))

    gran.press("Standings of")
    gran.press("Share the standings")
    with gran.page.expect_download() as download:
        gran.press("Save the picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    expect(gran.page.locator(".share-picture")).to_have_js_property("naturalWidth", 900)
    gran.press("Close")
    gran.press("Details")
    sees_standings(gran, games, "Gran")
    gran.press("Change this season")
    gran.check_accessible()
    gran.press("End the season today")
    gran.press("End it")
    expect(gran.page.locator(".champion .podium")).to_be_visible()
    gran.check_accessible()

    jo = visit()
    jo.page.goto(own_link[own_link.index("/club/") :])
    jo.press(naming("^I’m {Jo}$"))
    jo.press("Champions and records")
    sees_standings(jo, OLD_GAMES + games, "Jo")
    jo.check_accessible()
    jo.page.get_by_role("link", name="You", exact=True).click()
    expect(jo.page.get_by_role("img", name="on 3 Mar 2019")).to_be_visible()
    jo.check_accessible()
