"""Whatever the keeper last did, Undo takes back exactly that."""

from collections import Counter
from random import Random

from playwright.sync_api import expect

from tests.browser.at_pad import FOUR, Connection, change, open_pad
from tests.browser.visitor import DESKTOP

# Taps are made in the page, as there are hundreds. Each waits until the page has drawn what it did.
TAP = """async ([selector, words, which]) => {
    const found = [...document.querySelectorAll(selector)].filter((each) =>
        each.textContent.match(words) && !each.disabled && each.ariaDisabled !== "true");
    found[Math.floor(which * found.length)]?.click();
    await new Promise((drawn) => setTimeout(drawn));
    return found.length > 0;
}"""
SCREEN = """() => [...document.querySelectorAll(".pad-header, .pad-players, .pad-dock, .pad-winner, .sheet")]
    .map((part) => part.textContent)
    .concat(document.querySelector(".pad-latest button")?.ariaLabel)"""


class Keeper:
    """A step does one thing that Undo should take back, if the screen offers it."""

    def __init__(self, visitor, rng):
        self.visitor, self.page, self.rng = visitor, visitor.page, rng
        self.connection = Connection(visitor)

    def tap(self, selector, words="", which=None):
        return self.page.evaluate(TAP, [selector, words, self.rng.random() if which is None else which])

    def shows(self, words):
        return self.page.locator(".pad-header, .pad-dock").filter(has_text=words).count() > 0

    def screen(self):
        return self.page.evaluate(SCREEN)

    def comes_back_to(self, screen):
        try:
            self.page.wait_for_function(
                f"was => JSON.stringify(({SCREEN})()) === JSON.stringify(was)", arg=screen, timeout=10_000
            )
        finally:
            assert self.screen() == screen

    def key(self):
        return self.tap(".keypad button", "^[01]$")

    def tick(self):
        return self.tap(".pad-player[aria-pressed]")

    def rebid(self):
        if not self.tap(".pad-dock button", "Change a bid"):
            return False
        self.tap(".pad-player")
        return self.key()

    def points(self):
        self.tap(".pad-latest button", "Points")
        for name in self.rng.sample(FOUR[:2], self.rng.randint(1, 2)):
            self.page.get_by_role("dialog").get_by_label(name, exact=True).fill(str(self.rng.randint(1, 9)))
        return self.tap("dialog button", "Write in hand")

    def score(self):
        return self.tap(".pad-dock button", "Score hand|Nobody made it")

    def suit(self):
        return self.tap(".keypad button[aria-label]")

    def wager(self):
        return self.tap(".pad-players .pad-wager")

    def insist(self):
        return self.tap(".pad-dock button", "Score it anyway")

    def miscount(self):
        """Says that everyone made their bid, which the hook has ruled out."""
        while self.tap(".pad-player[aria-pressed=false]"):
            pass
        self.score()

    def sit_out(self):
        if (
            not self.connection.is_up
            or not self.shows(" of 20")
            or self.page.locator(".pad-sitting-out").count()
        ):
            return False
        change(self.visitor, "Someone sits out", "Sit out hand", Who_sits_out="Di")
        return True

    def correct(self, leave_by):
        """Each tap within a correction is undone by itself, and the saved correction as one."""
        if self.shows("Correct hand") or not self.tap(".sheet a", which=0) or not self.shows("Correct hand"):
            return False
        for step in self.points, self.wager, self.rebid, self.tick:
            self.check(step)
        self.tap(".pad-latest button", "Undo")
        self.reload()
        saved = leave_by == "Save" and self.tap(".pad-dock button", "Save hand")
        if not saved:
            self.tap(".pad-header button", "Cancel")
        expect(self.page.get_by_role("heading", level=1)).not_to_contain_text("Correct")
        return saved

    def save(self):
        return self.correct("Save")

    def reload(self):
        screen = self.screen()
        self.page.reload()
        self.comes_back_to(screen)

    def check(self, step):
        """Takes the step and undoes it, and then takes it for good."""
        before, chance = self.screen(), self.rng.getstate()
        if not step():
            return False
        if self.rng.random() < 0.08:
            self.reload()
        assert self.tap(".pad-latest button", "Undo")
        self.comes_back_to(before)
        if step not in (self.save, self.sit_out):
            self.rng.setstate(chance)
            step()
        return True


def test_any_step_followed_by_undo_leaves_the_screen_and_the_totals_as_they_were(visit):
    keeper = Keeper(visit(size=DESKTOP), Random(1))
    open_pad(keeper.visitor, played=1, schedule="3 " * 20, double="H", streak=2, streak_bonus=5)
    keeper.visitor.sees("Hand 2 of 20")
    keeper.visitor.press("Wagers")
    # How often each must have been checked, with the server and then without.
    wanted = {
        keeper.key: 8,
        keeper.tick: 4,
        keeper.rebid: 3,
        keeper.score: 2,
        keeper.points: 2,
        keeper.save: 1,
        keeper.suit: 1,
        keeper.wager: 2,
        keeper.insist: 1,
    }

    for switch, with_server in (keeper.connection.mend, {keeper.sit_out: 1}), (keeper.connection.cut, {}):
        switch()
        left = Counter(wanted | with_server)
        for _ in range(300):
            if not +left:
                break
            step = keeper.rng.choice([*left.elements()])
            if step == keeper.insist:
                keeper.miscount()
            if keeper.check(step):
                left[step] -= 1
            else:  # The game moves on to where it may be offered.
                keeper.suit() or keeper.key() or keeper.score()
            if keeper.rng.random() < 0.1:
                keeper.tap(".pad-dock button", "Count tricks|Back")
        assert not +left
        before = keeper.screen()
        keeper.correct("Cancel")
        keeper.comes_back_to(before)

    # What was done without the server comes to the same once it has everything.
    keeper.connection.mend()
    keeper.page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.includes('entries'))")
    keeper.comes_back_to(before)
