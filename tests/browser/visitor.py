"""Someone with a browser, who sees and does only what the screen offers."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.at_table import AtTable

# A name other than localhost, so that pages are as insecure a context as on a family's network.
HOST = "cards.test"
# The first has no windows to draw, and so takes far less time.
CHROMIUMS = "chromium-headless-shell", "chromium", "chromium-browser"
# No test's page lives long enough to repay optimising its scripts or its WebAssembly.
UNOPTIMISED = "--js-flags=--max-opt=1 --liftoff-only"
AXE = Path(__file__).parents[2] / "client/node_modules/axe-core/axe.min.js"

SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, DESKTOP = SIZES = (320, 568), (390, 844), (844, 390), (1440, 900)
ANIMATED = {"reduced_motion": "no-preference"}
# The page ignores a quick second tap on one spot, and a test taps far faster than a person. So that nothing
# has to sleep, taps are stamped by a clock of their own, which moves on by `thumb.pause` before each.
THUMB = """
window.thumb = {time: 1e9, pause: 5000};
for (const type of ["pointerdown", "pointerup", "click"]) addEventListener(type, (event) => {
    if (type === "pointerdown") {
        Object.assign(thumb, {time: thumb.time + thumb.pause, x: event.clientX, y: event.clientY});
    }
    Object.defineProperty(event, "timeStamp", {value: thumb.time});
}, true);
"""


def chromium_options(*flags):
    chromium = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    assert chromium, "These tests need Chromium on the PATH"
    arguments = [
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1, EXCLUDE localhost, MAP * ~NOTFOUND",
        "--no-proxy-server",
        *flags,
    ]
    return {"executable_path": chromium, "args": arguments}


def launch(playwright):
    return playwright.chromium.launch(**chromium_options(UNOPTIMISED))


def _controls(within, name, exact=False):
    return within.get_by_role("button", name=name, exact=exact).or_(
        within.get_by_role("link", name=name, exact=exact)
    )


class Visitor(AtTable):
    def __init__(self, browser, server, name=None, size=PHONE, host=HOST, **options):
        """Phones are tapped and desktops clicked. `api` is the same person, for setting a scene quickly."""
        self.url = f"http://{host}:{server.port}"
        self.touch = size != DESKTOP
        viewport = {"width": size[0], "height": size[1]}
        # Drawing animations takes a quarter of a game's CPU, so only a test that asks has them.
        options = {"locale": "en-GB", "reduced_motion": "reduce"} | options
        self.context = browser.new_context(
            base_url=self.url, viewport=viewport, has_touch=self.touch, **options
        )
        self.api = server.player(name)
        self.api.get("/")
        self.context.add_cookies(
            [{"name": key, "value": value, "url": self.url} for key, value in self.api.cookies.items()]
        )
        self.context.add_init_script(THUMB)
        self.errors = []
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("console", self._note)
        self.page = self.context.new_page()

    def _note(self, message):
        # The browser logs every refused request and dropped socket, which pages are meant to handle.
        expected = message.text.startswith(("Failed to load resource", "WebSocket"))
        if message.type == "error" and not expected:
            self.errors.append(message.text)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    @contextmanager
    def resized(self, size):
        usual = self.page.viewport_size
        self.resize(size)
        yield
        self.page.set_viewport_size(usual)

    def double_text_size(self):
        """As the browser's own setting does, which media queries heed too."""
        self.context.new_cdp_session(self.page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})

    def tap(self, target):
        (target.tap if self.touch else target.click)()

    @contextmanager
    def hurrying(self, ms=300):
        """Within this, the page finds that each tap comes so long after the one before."""
        usual = self.page.evaluate("thumb.pause")
        self.page.evaluate("ms => thumb.pause = ms", ms)
        yield
        self.page.evaluate("ms => thumb.pause = ms", usual)

    def tap_again(self, ms=300):
        """A nervous second tap, on whatever is now where the last one landed."""
        x, y = self.page.evaluate("[thumb.x, thumb.y]")
        with self.hurrying(ms):
            (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    def button(self, name):
        """The button or link of this name, or else with these words in it. In the dialog, if one is open."""
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))").last
        without_exact = within.filter(has_not=_controls(self.page, name, exact=True))
        return _controls(within, name, exact=True).or_(_controls(without_exact, name))

    def press(self, name):
        self.tap(self.button(name))

    def sees(self, text):
        """Waits for these words to be on the screen, and not only spoken."""
        shown = self.page.get_by_text(text).and_(self.page.locator(":not(.visually-hidden *)"))
        expect(shown.filter(visible=True).first).to_be_visible()

    def sit_down(self, **table):
        """Opens a new table with these settings."""
        view = self.api.open_table(**table)
        self.arrive(view)
        return view

    def arrive(self, view):
        """Opens a table that `api` is already at."""
        self.page.goto(f"/table/{view['id']}")

    def follow_with_api(self):
        """Points `api` at the table that is on the screen."""
        self.api.table = f"/api/tables/{self.page.url.rpartition('/')[2]}"

    def fill(self, label, text):
        self.page.get_by_label(label).fill(text)

    def _axe(self, **options):
        # Describing every element that passes would take much of the time.
        options["resultTypes"] = ["violations"]
        return self.page.evaluate("options => axe.run(options).then(found => found.violations)", options)

    def check_accessible(self):
        """No axe-core violations in either theme, and nothing to scroll sideways."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        self.page.emulate_media(color_scheme="dark", reduced_motion="reduce")
        violations = self._axe(runOnly=["color-contrast"])
        self.page.emulate_media(color_scheme="light")
        violations += self._axe()
        assert [
            (v["id"], node["html"], node["failureSummary"]) for v in violations for node in v["nodes"]
        ] == []
        self.check_fits()

    def check_fits(self):
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
