"""What a score pad's keeper and followers do and see."""

from itertools import count

from playwright.sync_api import expect

from tests.support.player import ok

FOUR = ["Ann", "Bo", "Cy", "Di"]
ids = map(str, count())


def write_hands(keeper, hands):
    """By way of the API. Everyone bids 0, and Ann takes every trick."""
    for hand in hands:
        bids = [{"what": "bid", "player": key, "bid": 0} for key in hand["order"]]
        result = {"what": "result", "took": [{"player": key, "taken": 0} for key in hand["order"] if key]}
        turned = [{"what": "turns", "suit": "S"}] if hand["needs_suit"] else []
        entries = [{"id": next(ids), "hand": hand["number"], **entry} for entry in (*turned, *bids, result)]
        keeper.api.do("entries", game=1, entries=entries)


def open_pad(keeper, names=FOUR, played=0, **rules):
    """The last name deals first."""
    view = ok(keeper.api.post("/api/pads", json={"names": names, "dealer": len(names) - 1, "rules": rules}))
    keeper.api.watch(view)
    write_hands(keeper, view["hands"][:played])
    keeper.page.goto(f"/pad/{view['id']}")
    return view


def follow(viewer, view):
    viewer.api.watch(view)
    viewer.page.goto(f"/pad/{view['id']}")
    return viewer


def line(visitor, name):
    return visitor.page.locator(".pad-player").filter(has=visitor.page.get_by_text(name, exact=True))


def key_in(keeper, *numbers):
    for number in numbers:
        keeper.tap(keeper.page.locator(".keypad").get_by_role("button", name=str(number), exact=True))


def score(keeper, *made):
    for name in made:
        keeper.tap(line(keeper, name))
    keeper.press("Score hand" if made else "Nobody made it")


def change(keeper, what, action, **answers):
    keeper.press("Menu")
    keeper.press(what)
    for label, value in answers.items():
        field = keeper.page.get_by_role("dialog").get_by_label(label.replace("_", " "))
        is_list = field.evaluate("field => field.tagName") == "SELECT"
        field.select_option(label=value) if is_list else field.fill(value)
    keeper.press(action)
    expect(keeper.page.get_by_role("dialog")).to_have_count(0)


def sees_title(visitor, title):
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text(title)


def sees_totals(visitor, *totals):
    expect(visitor.page.locator(".sheet tfoot td")).to_have_text(list(map(str, totals)))


class Connection:
    """Stands between a visitor's sockets and the server, so that a test can cut it."""

    def __init__(self, visitor):
        self.is_up, self._sockets = True, []
        visitor.page.route_web_socket("**/live*", self._relay)

    def _relay(self, socket):
        self._sockets.append(socket)
        socket.connect_to_server() if self.is_up else socket.close()

    def cut(self):
        self.is_up = False
        while self._sockets:
            self._sockets.pop().close()

    def mend(self):
        self.is_up = True
