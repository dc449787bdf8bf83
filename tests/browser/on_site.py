"""The static site on a plain file host, and someone who visits it."""

from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import httpx
import psutil

from ohhell.cli.site import site
from tests.browser.visitor import PHONE, THUMB, Visitor, chromium_options
from tests.support.player import Player

FOLDER = "games/oh hell"
ENGINE = Path(__file__).with_name("engine.js")
AS_A_PHONE = {
    "viewport": {"width": PHONE[0], "height": PHONE[1]},
    "has_touch": True,
    "locale": "en-GB",
    "reduced_motion": "reduce",
}


class Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.is_up:
            with suppress(ConnectionError):
                super().do_GET()

    def end_headers(self):
        # So that only what the site keeps for itself can work without the host.
        self.send_header("cache-control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def file_host(folder, handler=Files):
    """It has the site two folders down, and answers no path that is not a file."""
    site(folder / FOLDER)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as host:
        host.is_up, host.asked, host.folder = True, [], folder / FOLDER
        host.url = str(httpx.URL(f"http://localhost:{host.server_port}/{FOLDER}/"))
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def in_the_worker(host, script):
    """It runs before the engine's own."""
    worker = next(host.folder.glob("assets/worker-*.js"))
    worker.write_text(script + worker.read_text())


def open_profile(chromium, profile, *flags):
    """A browser whose storage is on the disk, and outlasts it."""
    return chromium.launch_persistent_context(profile, **chromium_options(*flags), **AS_A_PHONE)


def processes_of(profile):
    """Those of the browser that this process started with that profile."""
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if f"--user-data-dir={profile}" in " ".join(process.cmdline()):
                return [process, *process.children(recursive=True)]
    return []


class SiteVisitor(Visitor):
    """A tab. Its `api` reaches the engine once the tab is on the site."""

    def __init__(self, context, url):
        self.context, self.url, self.touch, self.errors = context, url, True, []
        self.page = context.new_page()
        self.page.set_default_timeout(90_000)
        self.page.add_init_script(THUMB)
        self.page.add_init_script("""localStorage.speed ??= '"fast"'""")
        self.page.add_init_script(path=ENGINE)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self.api = Player("http://localhost", transport=httpx.MockTransport(self._ask))

    def _ask(self, request):
        asked = [request.method, request.url.raw_path.decode(), request.content.decode()]
        reply = self.page.evaluate("asked => engine.ask(...asked)", asked)
        return httpx.Response(reply["status"], text=reply["text"], extensions={"ms": reply["ms"]})

    def go(self, path):
        self.page.goto(f"{self.url}#{path}")

    def arrive(self, view):
        self.go(f"/table/{view['id']}")

    def wait_until_kept(self):
        self.page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")

    def set_hidden(self, hidden):
        """A browser with no windows takes every tab to be in sight."""
        hide = """hidden => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }"""
        self.page.evaluate(hide, hidden)
