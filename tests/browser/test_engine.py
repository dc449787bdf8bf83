"""Games on the phone are never lost. Each start takes seconds, so a test does several things."""

import psutil
import pytest
from playwright.sync_api import expect

from ohhell.cli.site import site
from ohhell.storage.migrate import FORMAT
from ohhell.web import engine_files, pages
from tests.browser.on_site import AS_A_PHONE, SiteVisitor, file_host, open_profile, processes_of
from tests.browser.visitor import HOST, UNOPTIMISED
from tests.support.player import ok
from tests.support.waiting import eventually

NEXT_MIGRATION = f"""
from alembic import op
revision, down_revision = "{FORMAT + 1}", "{FORMAT}"
def upgrade():
    op.execute("UPDATE people SET name = name || ' II'")
"""
# As on a busy phone, where the worker can hear of a page before the browser has heard of its lock.
SLOW_LOCKS = """
const request = navigator.locks.request.bind(navigator.locks);
navigator.locks.request = (...lock) => new Promise((go) => setTimeout(go, 300)).then(() => request(...lock));
"""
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


def at_a_new_table(sam):
    view = sam.api.open_table(name="Sam", rules={"schedule": "7"}, seats=2, level="easy", speed="fast")
    sam.arrive(view)
    sam.wanted()
    return view


def test_a_game_outlasts_a_killed_browser_a_lost_host_and_a_new_release(browser, host, tmp_path):
    profile = tmp_path / "profile"
    sam = SiteVisitor(open_profile(browser.browser_type, profile, UNOPTIMISED), host.url)
    sam.go("/")
    table = at_a_new_table(sam)
    sam.wait_until_kept()
    sam.api.do("moves", turn=(view := sam.api.my_turn())["turn"], move=(bid := view["legal"][-1]))
    for process in (killed := processes_of(profile)):
        process.kill()
    assert killed
    psutil.wait_procs(killed, timeout=1)

    host.is_up = False
    with open_profile(browser.browser_type, profile, UNOPTIMISED) as context:
        sam = SiteVisitor(context, host.url)
        sam.arrive(table)
        sam.follow_with_api()
        assert sam.api.view()["bids"][view["seat"]] == bid
        sam.play()

        publish_next_release(host.folder)
        host.is_up = True
        with sam.page.expect_event("load"):
            sam.set_hidden(False)
        host.is_up = False
        assert ok(sam.api.get("/api/me"))["name"] == "Sam II"
        expect(sam.hand).to_have_count(6)
        sam.play()
        published = sorted(file.name for file in host.folder.glob("engine/*"))
        eventually(lambda: sam.page.evaluate(KEPT_FILES) == published)
        assert sam.errors == []


def test_two_tabs_play_one_game_and_hand_the_database_on(browser, host):
    with browser.new_context(**AS_A_PHONE) as context:
        context.add_init_script(SLOW_LOCKS)
        first = SiteVisitor(context, host.url)
        first.go("/")
        table = at_a_new_table(first)
        second = SiteVisitor(context, host.url)
        second.arrive(table)
        second.wanted()
        second.bid()
        first.play()
        expect(second.hand).to_have_count(6)
        assert (len(first.page.workers), len(second.page.workers)) == (1, 0)

        # While the second tab's engine starts, its position is on the screen and takes a move.
        expect(second.playable.first).to_be_visible()
        with second.page.expect_worker():
            first.set_hidden(True)
        second.page.reload()
        expect(second.hand).to_have_count(6)
        expect(second.page.get_by_text("Getting the game ready")).to_be_attached()
        second.play()
        second.follow_with_api()
        second.api.until(lambda view: len(view["hand"]) == 5 and view["legal"])

        second.page.close()
        first.set_hidden(False)
        expect(first.hand).to_have_count(5)
        first.play()

        origin = first.page.evaluate("location.origin")
        used = first.page.evaluate("navigator.storage.estimate().then(({usage}) => usage)")
        devtools = context.new_cdp_session(first.page)
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": used + 100_000})
        first.go("/new")
        first.tap(first.page.get_by_role("button", name="Deal", exact=True))
        first.sees("no room to save a game")
        assert first.errors + second.errors == []


def in_the_worker(host, script):
    worker = next(host.folder.glob("assets/worker-*.js"))
    worker.write_text(script + worker.read_text())


def test_with_no_file_system_a_commit_is_flushed_to_indexeddb(browser, host):
    """Only what is flushed gets there. A killed browser cannot show that, as the system has its writes."""
    in_the_worker(host, "delete StorageManager.prototype.getDirectory;")
    with browser.new_context(**AS_A_PHONE, service_workers="block") as context:
        sam = SiteVisitor(context, host.url)
        sam.go("/")
        table = sam.api.open_table(level="easy")
        assert len(sam.page.evaluate("indexedDB.databases()")) == 1
        sam.page.workers[0].evaluate("void setTimeout(close)")
        sam.page.reload()
        assert sam.api.view()["hand"] == table["hand"]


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
