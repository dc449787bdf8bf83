"""The service worker, which browsers allow on localhost and https."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from ohhell.web.pages import STATIC
from tests.support.server import client_from, patched


@pytest.fixture
def static(tmp_path):
    """A copy of the client, for a test to upgrade."""
    return shutil.copytree(STATIC, tmp_path / "static")


@pytest.fixture
def server(start_server, static):
    return start_server(command=patched(client_from(static)))


def upgrade(static, old_words, new_words):
    """As a new build does, this gives every script a new name."""
    scripts = list(static.glob("assets/*.js"))
    names = re.compile("|".join(re.escape(script.stem) for script in scripts))
    for file in [*scripts, static / "index.html", static / "sw.js"]:
        code = file.read_text(encoding="utf-8")
        code = re.sub(rf"({names.pattern})\.js", r"\1-2.js", code).replace(old_words, new_words)
        file.write_text(code, encoding="utf-8")
    for script in scripts:
        script.rename(script.with_stem(f"{script.stem}-2"))


def install(visit, **options):
    sam = visit("Sam", host="localhost", **options)
    sam.page.goto("/")
    sam.page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    return sam


def test_the_game_opens_without_its_server_and_an_upgrade_replaces_the_kept_page(visit, server, static):
    sam = install(visit)
    sam.api.open_table(level="easy")
    server.stop()
    left_open = sam.context.new_page()
    left_open.goto("/")
    expect(left_open.get_by_text("One hand a day")).to_be_visible()

    upgrade(static, "One hand a day", "One deal a day")
    server.start()
    sam.page.reload()
    sam.sees("One deal a day")
    expect(left_open.get_by_text("One deal a day")).to_be_visible()
    left_open.close()

    server.stop()
    sam.page.goto("/rules")
    sam.sees("Playing a trick")
    sam.page.goto("/")
    sam.sees("One deal a day")
    sam.sees("Games need the server")
    sam.check_fits()
    server.start()
    sam.press("Continue")
    sam.sees("Hand 1 of 13")

    # A kept page whose cookie has gone gets another.
    server.stop()
    sam.context.clear_cookies()
    sam.page.goto("/new")
    server.start()
    sam.press("Deal")
    sam.sees("Hand 1 of 7")


def test_the_readers_language_is_kept_with_the_page_and_no_other(visit, server):
    ana = install(visit, locale="es")
    server.stop()
    ana.page.goto("/settings")
    ana.sees("Tu nombre")
    kept = ana.page.evaluate("""async () => {
        const [name] = await caches.keys();
        return (await (await caches.open(name)).keys()).map((request) => request.url).join();
    }""")
    assert set(re.findall(r"/assets/(\w\w)-", kept)) == {"es"}
