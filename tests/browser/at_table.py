"""What a visitor sees and does at a card table."""

from playwright.sync_api import expect

# The part of a card that its neighbours never cover.
CORNER = {"x": 16, "y": 20}


def name_of(card):
    """What a card in the hand, or its place on the table, is called."""
    return card.get_by_role("img").get_attribute("aria-label")


class AtTable:
    """The part of `Visitor` that knows the table's markup."""

    @property
    def hand(self):
        return self.page.get_by_role("group", name="Your hand").get_by_role("button")

    def card(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    @property
    def playable(self):
        return self.page.locator(".held-playable")

    @property
    def bids(self):
        return self.page.locator(".bid-panel input:enabled")

    @property
    def trick(self):
        return self.page.get_by_role("list", name="Trick").get_by_role("img")

    @property
    def summary(self):
        return self.page.locator(".summary, .finale")

    def wanted(self):
        """Waits until the table wants something: "bid", "card", or in a summary "scored" or "over"."""
        asking = self.page.locator(".table:has(.bid-panel, .held-playable, .summary, .finale)")
        phase = asking.get_attribute("data-phase")
        return {"bidding": "bid", "playing": "card"}.get(phase, phase)

    def bid(self, tricks=None):
        """Bids this many, or the fewest allowed."""
        self.tap(self.bids.first if tricks is None else self.page.get_by_label(str(tricks), exact=True))
        self.tap(self.page.locator(".bid-panel button"))

    def play(self, name=None):
        """Plays the card of this name, or the first allowed."""
        card = self.card(name or name_of(self.playable.first))
        if self.touch:
            card.tap(position=CORNER)
            card.tap(position=CORNER)
        else:
            card.click(position=CORNER)
        expect(card).to_have_count(0)

    def play_hand(self):
        """Plays until the summary, and returns "scored" or "over"."""
        while (wanted := self.wanted()) in ("bid", "card"):
            (self.bid if wanted == "bid" else self.play)()
        return wanted

    def next_hand(self):
        title = self.page.get_by_role("heading", level=1)
        finished = title.inner_text()
        self.press("Next hand")
        expect(title).not_to_have_text(finished)
