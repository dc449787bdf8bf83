"""The static site in Chromium, beside the native server: python -m benchmarks.engine"""

import gzip
import sqlite3
import statistics
import time
from base64 import b64encode
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from urllib.parse import unquote

import psutil
import typer
from playwright.sync_api import BrowserType, sync_playwright
from sqlalchemy import update

from ohhell.engine import OWN_TOKEN
from ohhell.service.tokens import hashed
from ohhell.storage import schema
from ohhell.storage.engine import open_engine
from tests.browser.on_site import SiteVisitor, file_host, open_profile, processes_of
from tests.support.player import ok
from tests.support.server import Server

from .stock import stock_history

WATCH = """
window.seen = {longest: 0};
new PerformanceObserver((list) => {
    for (const {duration} of list.getEntries()) seen.longest = Math.max(seen.longest, duration);
}).observe({type: "longtask"});
new MutationObserver(() => {
    if (document.querySelector(".held")) seen.position ??= performance.now();
    if (document.querySelector("main button")) seen.screen ??= performance.now();
}).observe(document, {childList: true, subtree: true});
"""
STORE = """async ([place, data]) => {
    const storage = await navigator.storage.getDirectory();
    const folder = await storage.getDirectoryHandle(`ohhell${encodeURIComponent(place)}`, {create: true});
    const file = await (await folder.getFileHandle("ohhell.db", {create: true})).createWritable();
    await file.write(Uint8Array.fromBase64(data));
    await file.close();
}"""


@contextmanager
def visitor(chromium: BrowserType, profile: Path, url: str) -> Iterator[SiteVisitor]:
    with open_profile(chromium, profile) as context:
        sam = SiteVisitor(context, url)
        sam.page.add_init_script(WATCH)
        yield sam


def renderer(profile: Path) -> psutil.Process:
    """The process of the page, and so of its worker."""
    renderers = [each for each in processes_of(profile) if "--type=renderer" in " ".join(each.cmdline())]
    return max(renderers, key=lambda each: each.memory_info().rss)


def cpu_of(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def native_start(folder: Path) -> tuple[float, float]:
    """Seconds from the command to its first page, and the CPU that it took."""
    began = time.perf_counter()
    with closing(Server(folder).start()) as server:
        server.player().get("/").raise_for_status()
        return time.perf_counter() - began, cpu_of(psutil.Process(server.process.pid))


def first_visit(sam: SiteVisitor, folder: Path) -> None:
    loaded: list[str] = []
    sam.page.on("request", lambda request: loaded.append(unquote(request.url.removeprefix(sam.url))))
    sam.go("/")
    ok(sam.api.get("/api/me"))
    ready, screen = sam.page.evaluate("[performance.now(), seen.screen]")
    code = {name for name in loaded if name.endswith((".js", ".css")) and "worker" not in name}
    first = sum(len(gzip.compress((folder / name).read_bytes())) for name in code)
    engine = sum(file.stat().st_size for file in folder.glob("engine/*"))
    print(f"First screen: {first / 1e3:.0f} KB of script and style, drawn in {screen:.0f} ms")
    print(f"Engine: {engine / 1e6:.1f} MB, answering {ready / 1e3:.1f} s into a first visit")
    sam.wait_until_kept()


def later_visit(sam: SiteVisitor, table: dict[str, str], profile: Path) -> tuple[float, float, float]:
    """Seconds until the position is drawn and until the engine answers, and the CPU that it took."""
    sam.arrive(table)
    ok(sam.api.get(f"/api/tables/{table['id']}"))
    position, ready = sam.page.evaluate("[seen.position, performance.now()]")
    return position / 1e3, ready / 1e3, cpu_of(renderer(profile))


def move_times(sam: SiteVisitor, count: int) -> list[float]:
    """Milliseconds from sending each move until it is stored and answered."""
    times = []
    while len(times) < count:
        view = sam.api.until(lambda view: view["legal"] or view["phase"] == "scored")
        if view["legal"]:
            times.append(sam.api.send_command("moves", turn=view["turn"], move=view["legal"][0]))
        else:
            sam.api.act(view)
    return [ok(answer) and answer.extensions["ms"] for answer in times]


def described(times: list[float]) -> str:
    return f"{statistics.median(times):.0f} ms (median), {max(times):.0f} ms (worst)"


def while_thinking(sam: SiteVisitor, moves: int) -> None:
    """A hand against Sharp with hints, and then the next while its review is asked for."""
    table = sam.api.open_table(level="sharp", rules={"schedule": "10 10 10 10 10"}, speed="fast")
    sam.arrive(table)
    sam.wanted()
    sam.page.evaluate("seen.longest = 0")
    hints = []
    while (view := sam.api.until(lambda view: view["legal"] or view["phase"] == "scored"))["legal"]:
        if len(view["legal"]) > 1:
            hints.append(sam.api.get(f"{sam.api.table}/hint?turn={view['turn']}").extensions["ms"])
        sam.api.act(view)
    print(f"A hint in a hand of ten: {described(hints)}")

    # A pad's entries need no turn, so they can come at any moment of the review.
    pad = ok(sam.api.post("/api/pads", json={"names": ["Ann", "Bo"], "dealer": 0}))
    review = f"{sam.api.table}/games/1/hands/1/review"
    ask = "async path => { do seen.review = JSON.parse((await engine.ask('GET', path)).text).status; \
        while (seen.review !== 'ready'); }"
    sam.page.evaluate(f"path => void ({ask})(path)", review)
    waits: list[float] = []
    while not waits or sam.page.evaluate("seen.review") != "ready":
        entry = {"id": str(len(waits)), "hand": 1, "what": "bid", "player": 1, "bid": len(waits) % 2}
        answer = sam.api.post(f"/api/pads/{pad['id']}/entries", json={"game": 1, "entries": [entry]})
        waits.append(ok(answer) and answer.extensions["ms"])
        time.sleep(0.1)
    print(f"A write during a review: {described(waits)}, of {len(waits)}")
    sam.api.act(view)
    move_times(sam, moves)
    print(f"The page's longest task meanwhile: {sam.page.evaluate('seen.longest') or 'under 50'} ms")


def stocked(file: Path, games: int) -> bytes:
    engine = open_engine(str(file))
    (token,) = stock_history(engine, games, Random(1), friends=False).tokens
    browsers = schema.browsers
    with engine.begin() as connection:
        own = browsers.c.token_hash == hashed(token)
        connection.execute(update(browsers).where(own).values(token_hash=hashed(OWN_TOKEN)))
    engine.dispose()
    with closing(sqlite3.connect(file)) as connection:
        return connection.serialize()


def main(trials: int = 5, moves: int = 30, games: int = 1000) -> None:
    with TemporaryDirectory() as name, file_host(Path(name, "host")) as host, sync_playwright() as playwright:
        folder, chromium = Path(name), playwright.chromium
        profile = folder / "profile"
        with visitor(chromium, profile, host.url) as sam:
            first_visit(sam, host.folder)
            while_thinking(sam, moves=3)
            print(
                f"The page's process, engine and all: {renderer(profile).memory_full_info().uss / 1e6:.0f} MB"
            )
            table = sam.api.view()

        native_start(folder)
        natives, laters = [], []
        for _ in range(trials):
            natives.append(native_start(folder))
            with visitor(chromium, profile, host.url) as sam:
                laters.append(later_visit(sam, table, profile))
        native, native_cpu = map(statistics.median, zip(*natives, strict=True))
        position, ready, cpu = map(statistics.median, zip(*laters, strict=True))
        print(f"The native server's first page: {native:.2f} s ({native_cpu:.1f} s of CPU)")
        print(f"A later visit: the position in {position:.2f} s, and the engine answers in", end=" ")
        print(f"{ready:.2f} s ({cpu:.1f} s of CPU), which is {ready / native:.1f}×")

        for count in 2, games:
            with visitor(chromium, folder / f"profile-{count}", host.url) as sam:
                sam.page.goto(f"{host.url}licences.txt")
                place = sam.page.evaluate("new URL('.', location).pathname")
                sam.page.evaluate(STORE, [place, b64encode(stocked(folder / f"{count}.db", count)).decode()])
                sam.go("/")
                assert ok(sam.api.get("/api/games"))["games"]
                sam.api.open_table(level="easy", seats=2, speed="fast")
                print(f"A move with {count:,} games stored: {described(move_times(sam, moves))}")


if __name__ == "__main__":
    typer.run(main)
