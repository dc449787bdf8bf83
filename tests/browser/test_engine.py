"""Games on the phone are never lost. Each start takes seconds, so a test does several things."""

import psutil
import pytest
from playwright.sync_api import expect

from ohhell.cli.site import site
from ohhell.storage.migrate import FORMAT
from ohhell.web import engine_files, pages
from tests.browser.on_site import (
    AS_A_PHONE,
    SiteVisitor,
    file_host,
    in_the_worker,
    open_profile,
    processes_of,
)
from tests.browser.visitor import HOST, UNOPTIMISED
from tests.support.player import ok
from tests.support.waiting import eventually

NEXT_MIGRATION = f"""
from alembic import op
revision, down_revision = "{FORMAT + 1}", "{FORMAT}"
def upgrade():
    op.execute("UPDATE people SET name = name || ' II'")
"""
HOLDS_THE_DATABASE = "navigator.locks.query().then(({held}) => held.some(({name}) => /^ohhell/.test(name)))"
KEPT_FILES = """async () => {
    const cache = await caches.open((await caches.keys()).find((name) => name.includes("engine")));
    return (await cache.keys()).map(({url}) => url.split("/").at(-1)).sort();
}"""


@pytest.fixture
def host(tmp_path):
    with file_host(tmp_path / "host") as host:
        yield host


def publish_next_release(folder):
    app = engine_files._app()
    migrate = app["ohhell/storage/migrate.py"].replace(b"FORMAT = %d" % FORMAT, b"FORMAT = %d" % (FORMAT + 1))
    changes = {"migrate.py": migrate, "migrations/versions/next.py": NEXT_MIGRATION.encode()}
    cached = engine_files.release, engine_files.engine_files, pages._template
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            engine_files, "_app", lambda: app | {f"ohhell/storage/{n}": changes[n] for n in changes}
        )
        for function in cached:
            function.cache_clear()
        site(folder)
    for function in cached:
        function.cache_clear()


def test_a_game_outlasts_a_new_release_a_killed_browser_and_a_lost_host(browser, host, tmp_path):
    profile = tmp_path / "profile"
    sam = SiteVisitor(open_profile(browser.browser_type, profile, UNOPTIMISED), host.url)
    sam.go("/")
    table = sam.sit_down(name="Sam", rules={"schedule": "7"}, seats=2, level="easy", speed="fast")
    sam.wanted()
    sam.wait_until_kept()
    # Out of sight the tab lets go of its files, and then it opens them again.
    sam.set_hidden(True)
    eventually(lambda: not sam.page.evaluate(HOLDS_THE_DATABASE))
    sam.set_hidden(False)
    sam.api.do("moves", turn=(view := sam.api.my_turn())["turn"], move=(bid := view["legal"][-1]))

    publish_next_release(host.folder)
    with sam.page.expect_event("load"):
        sam.set_hidden(False)
    published = sorted(file.name for file in host.folder.glob("engine/*"))
    eventually(lambda: sam.page.evaluate(KEPT_FILES) == published)
    assert sam.errors == []
    for process in (killed := processes_of(profile)):
        process.kill()
    assert killed
    psutil.wait_procs(killed, timeout=1)

    host.is_up = False
    with open_profile(browser.browser_type, profile, UNOPTIMISED) as context:
        sam = SiteVisitor(context, host.url)
        sam.arrive(table)
        assert ok(sam.api.get("/api/me"))["name"] == "Sam II"
        sam.follow_with_api()
        assert sam.api.view()["bids"][view["seat"]] == bid
        sam.play()

        origin = sam.page.evaluate("location.origin")
        used = sam.page.evaluate("navigator.storage.estimate().then(({usage}) => usage)")
        devtools = context.new_cdp_session(sam.page)
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": used + 100_000})
        sam.go("/new")
        sam.press("Deal")
        sam.sees("no room to save a game")
        assert sam.errors == []


@pytest.mark.parametrize("cause", ["plain http", "no storage", "no download", "no Python"])
def test_an_engine_that_cannot_start_says_why_on_the_first_screen(browser, host, cause):
    url, words = host.url, "could not be downloaded"
    if cause == "plain http":
        url, words = url.replace("localhost", HOST), "starts with https"
    elif cause == "no download":
        next(host.folder.glob("engine/libraries*")).write_text("<h1>Not here</h1>")
    elif cause == "no Python":
        words = "could not start in this browser"
        wasm = next(host.folder.glob("engine/*.wasm*"))
        wasm.write_bytes(bytes(wasm.stat().st_size))
    else:
        words = "will not let the game save"
        in_the_worker(host, "navigator.storage.getDirectory = () => Promise.reject(new DOMException());")
    with browser.new_context(**AS_A_PHONE, service_workers="block") as context:
        sam = SiteVisitor(context, url)
        sam.go("/")
        expect(sam.page.get_by_role("alert")).to_contain_text(words)
