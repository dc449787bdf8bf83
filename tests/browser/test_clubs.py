"""A club's life, on its members' screens."""

from collections import Counter

from playwright.sync_api import expect

from tests.browser.at_pad import key_in, line, score
from tests.browser.company import gather, naming, play_on_screens
from tests.browser.tabs import open_tab
from tests.browser.visitor import SMALL_PHONE
from tests.clubs.club import Member

OLD_RESULTS = "Date\tGran\tMei\tJo\n2019-03-03\t80\t64\t71\n2019-03-10\t55\t90\t-\n2020-01-05\t61\t61\t40\n"
OLD_GAMES = [{"Gran": 80, "Mei": 64, "Jo": 71}, {"Gran": 55, "Mei": 90}, {"Gran": 61, "Mei": 61, "Jo": 40}]


def totals_of_people(visitor):
    view = visitor.api.view()
    assert view["phase"] == "over"
    return {
        name: total for name, total in zip(view["names"], view["totals"], strict=True) if name in OLD_GAMES[0]
    }


def sees_standings(visitor, games):
    """Games and wins, worked out here from the totals."""
    played = Counter(name for game in games for name in game)
    won = Counter(name for game in games for name, total in game.items() if total == max(game.values()))
    table = visitor.page.get_by_role("table", name="Standings")
    expect(table.get_by_role("rowheader")).to_have_count(len(played))
    for name in played:
        link = visitor.page.get_by_role("link", name="You" if name == visitor.api.name else name, exact=True)
        cells = table.get_by_role("row").filter(has=link).get_by_role("cell")
        expect(cells.nth(1)).to_have_text(str(played[name]))
        expect(cells.nth(2)).to_have_text(str(won[name]))


def test_a_club_founded_from_a_game_counts_old_results_a_pad_and_a_table_alike(visit):
    gran, mei = visit("Gran"), visit("Mei", size=SMALL_PHONE)
    gather(gran, mei, start=True, rules={"schedule": "1"})
    play_on_screens(gran, mei)
    games = [totals_of_people(gran)]
    gran.press("Keep standings in a club")
    gran.fill("The club’s name", "The Sunday table")
    gran.press("Start the club")
    sees_standings(gran, games)

    gran.press("Look after the club")
    gran.check_accessible()
    gran.press("Bring in old results")
    gran.fill("paste its cells", OLD_RESULTS)
    gran.press("Read these cells")
    gran.press("Add 3 games")
    gran.sees("4 games since 2019")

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
    mei.press("Standings of")
    mei.press(naming("{Gran} has a table open"))
    mei.press("Take a seat")
    mei.sees("You’re in")
    gran.api.do("start")
    play_on_screens(gran, mei)
    games.append(totals_of_people(gran))

    mei.page.goto("/")
    open_tab(mei, "Together")
    mei.press("The Sunday table")
    sees_standings(mei, OLD_GAMES + games)
    mei.page.get_by_label("Period").select_option(index=1)
    sees_standings(mei, games)
    mei.page.get_by_label("Period").select_option(label="All time")
    mei.check_accessible()
    mei.press("Chart and head to head")
    expect(mei.page.get_by_role("img", name="on 3 Mar 2019")).to_be_visible()
    mei.check_accessible()


def test_someone_claims_their_name_and_a_keeper_puts_the_record_right(visit):
    gran, jo = visit("Gran", size=SMALL_PHONE), visit("Jo")
    club = Member.founding(gran.api)
    club.keep_pad(Gran=20, Jo=15)
    club.keep_pad(Gran=20, Joe=35)
    jo.page.goto(club.path.removeprefix("/api"))
    jo.sees("Only its members can see a club")
    jo.page.goto(f"/club/{club.invite}")
    jo.press(naming("^I’m {Jo}$"))
    jo.sees("You have asked to join")
    gran.page.goto(club.path.removeprefix("/api"))
    gran.press("Let them in")
    sees_standings(jo, [{"Gran": 20, "Jo": 15}, {"Gran": 20, "Joe": 35}])

    gran.press("Look after the club")
    gran.sees("The roster")
    gran.press("Joe")
    gran.press("Merge with another name")
    gran.page.get_by_label("is the same person as").select_option(label="Jo")
    gran.press("Merge")
    gran.press("Correct or strike out a game")
    gran.press(naming("{Jo} 15"))
    gran.check_accessible()
    gran.page.get_by_label("Total for Jo").fill("25")
    gran.press("Save")
    gran.sees("Corrected")
    jo.page.reload()
    sees_standings(jo, [{"Gran": 20, "Jo": 25}, {"Gran": 20, "Jo": 35}])


def test_a_clubs_link_opens_on_a_connection_slower_than_its_refreshing(visit):
    club, jo, held = Member.founding(visit("Gran").api), visit("Jo"), []
    jo.page.clock.install()
    jo.page.route("**/api/clubs/knock", lambda route: held.append(route))
    with jo.page.expect_request("**/api/clubs/knock"):
        jo.page.goto(f"/club/{club.invite}")
    jo.page.clock.run_for(4000)
    held[0].continue_()
    jo.sees("Who are you?")
    jo.page.unroute_all(behavior="ignoreErrors")


def test_a_table_or_pad_of_which_the_club_was_not_told_is_not_opened_twice(visit):
    gran = visit("Gran")
    club, opened = Member.founding(gran.api), []
    club.keep_pad(Gran=20, Jo=15)
    gran.page.on("request", lambda request: opened.append(request.url.rpartition("/api/")[2]))
    for way in ["Score pad", "Gran", "Jo", "Start the sheet"], ["Start a table", "Open the table"]:
        gran.page.goto(f"/clubs/{club.id}")
        gran.page.route("**/api/clubs/*/rooms", lambda request: request.abort(), times=1)
        gran.press(way[0])
        gran.button(way[1]).and_(gran.page.locator("button")).wait_for()
        for button in way[1:]:
            gran.press(button)
        gran.sees("can’t be reached")
        gran.press(way[-1])
        gran.page.locator(".lobby, .pad").wait_for()
        gran.page.go_back()
        gran.sees("Last game,")
    assert (opened.count("tables"), opened.count("pads")) == (1, 1)


def test_the_names_picked_for_a_clubs_pad_outlast_a_reload(visit):
    gran = visit("Gran")
    club = Member.founding(gran.api)
    gran.page.goto(f"/clubs/{club.id}/pad")
    gran.press("Gran")
    gran.page.reload()
    expect(gran.page.get_by_label("Player 1")).to_have_value("Gran")
