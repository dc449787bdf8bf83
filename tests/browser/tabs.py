"""Getting about by the four tabs."""

from playwright.sync_api import expect


def open_tab(visitor, name):
    visitor.tap(visitor.page.locator(".tabs").get_by_role("link", name=name, exact=True))


def sees_play(visitor):
    """Waits for the first tab, in any language."""
    expect(visitor.page.locator("main.play")).to_be_visible()
