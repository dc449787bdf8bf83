"""A visitor who reads some language, and is told what to press in English."""

import re
from pathlib import Path

from playwright.sync_api import expect

from scripts.messages import forms
from tests.browser.staging import COMPUTERS, LONG_NAMES, SHORT_NAMES
from tests.browser.visitor import SMALL_PHONE, Visitor

NAMES = [*COMPUTERS, *SHORT_NAMES, *LONG_NAMES, "Zoë", "Raj", "Ana"]
INSPECT = Path(__file__).with_name("inspect.js").read_text()
WATCH = """
window.activity = {requests: 0, at: 0};
const note = () => activity.at = performance.now();
new MutationObserver(note).observe(document, {childList: true, subtree: true});
const send = fetch;
window.fetch = (...request) => {
    activity.requests++;
    return send(...request).finally(() => note(activity.requests--));
};
"""
IS_STILL = """() => document.querySelector("main")
    && ![...document.querySelectorAll(".loading, progress")].some((sign) => sign.checkVisibility())
    && document.fonts.status === "loaded" && !activity.requests && performance.now() - activity.at > 120
"""
# By way of an empty screen, so that nothing is left of the last.
GO = """async (path) => {
    for (const next of ["/nowhere", path]) {
        if (next === location.pathname) continue;
        const last = document.querySelector("main");
        history.pushState(null, "", next);
        dispatchEvent(new PopStateEvent("popstate"));
        do await new Promise((go) => setTimeout(go, 20)); while (last.isConnected);
    }
}"""


class Reader(Visitor):
    def __init__(self, browser, server, catalogue):
        """The browser is English, and the catalogue's language has been chosen in the game."""
        super().__init__(browser, server, "Sam", SMALL_PHONE)
        self.server, self._catalogue = server, catalogue
        self.context.add_init_script(WATCH)
        self.context.add_init_script(f"""localStorage.language = '"{catalogue.locale or "en"}"'""")
        self.page.goto("/nowhere")

    def go(self, path):
        """As a link does, which is far less work than loading the page."""
        self.page.locator("main").wait_for()
        self.page.evaluate(GO, path)

    def arrive(self, view):
        self.go(f"/table/{view['id']}")

    def become_a_newcomer(self):
        self.go("/nowhere")
        self.api = self.server.player("Sam")
        self.api.get("/")
        self.context.add_cookies(
            [{"name": key, "value": value, "url": self.url} for key, value in self.api.cookies.items()]
        )
        self.page.evaluate("localStorage.clear(); sessionStorage.clear()")
        self.page.reload()

    def words(self, english):
        """A pattern for this message in any of its meanings and plurals, with anything for its parameters."""
        known = [
            form
            for message in self._catalogue
            if english in forms(message.id)
            for form in forms(message.string if all(forms(message.string)) else message.id)
        ]
        assert known, f"No message reads “{english}”"
        patterns = [re.sub(r"\\\{\w+\\\}", ".+", re.escape(form)) for form in known]
        # Names are compared with plain spaces, and text with whichever it has.
        return re.sub(r"\\ |[\xa0\u202f]", r"\\s", f"(?:{'|'.join(patterns)})").replace("/", r"\/")

    def button(self, name):
        """The first button or link of this name, or with this name as the title over its detail."""
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))").last
        entries = within.locator(".button-menu").filter(has_text=re.compile(rf"^{self.words(name)}\s"))
        named = re.compile(f"^{self.words(name)}$")
        buttons, links = (within.get_by_role(role, name=named) for role in ("button", "link"))
        return buttons.or_(links).or_(entries).first

    def field(self, label):
        return self.page.get_by_label(re.compile(rf"^\s*{self.words(label)}")).last

    def fill(self, label, text):
        self.field(label).fill(text)

    def sees(self, text):
        super().sees(re.compile(self.words(text)))

    def tap_on(self, selector):
        self.tap(self.page.locator(selector).first)

    def close(self):
        """The uppermost dialog."""
        dialogs = self.page.locator("dialog[open]")
        count = dialogs.count()
        dialogs.last.locator("> .dialog-header button").dispatch_event("click")
        expect(dialogs).to_have_count(count - 1)

    def unfold(self):
        """Opens whatever is folded away."""
        self.settle()
        self.page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")

    def settle(self):
        """Waits until nothing is loading or changing."""
        self.page.wait_for_function(IS_STILL, polling=40, timeout=120_000)

    def inspect(self):
        """The screen's `words`, and the `faults` in how they are laid out."""
        self.settle()
        return self.page.evaluate(INSPECT, NAMES)
