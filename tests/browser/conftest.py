import pytest
from playwright.sync_api import expect, sync_playwright

pytest.register_assert_rewrite("tests.browser.at_table", "tests.browser.visitor")

from tests.browser.visitor import Visitor, launch  # noqa: E402

expect.set_options(timeout=30_000)


# Not for the whole session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser, server):
    """Makes visitors, each with their own browser. Any script error or policy violation fails the test."""
    visitors = []

    def new_visitor(name=None, *, server=server, **options):
        visitors.append(Visitor(browser, server, name, **options))
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
