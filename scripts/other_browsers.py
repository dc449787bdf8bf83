"""Plays a game on the static site in Firefox and WebKitGTK: python -m scripts.other_browsers

On Debian they are firefox-esr, webkit2gtk-driver and xvfb. A script in the page does the playing.
"""

import os
import signal
import subprocess
from pathlib import Path
from queue import Empty, Queue
from tempfile import TemporaryDirectory

import typer

from tests.browser.on_site import ENGINE, Files, file_host

PLAYER = Path(__file__).with_suffix(".js")

reports: Queue[str] = Queue()


class Reporting(Files):
    def do_POST(self) -> None:  # noqa: N802
        reports.put(self.rfile.read(int(self.headers["content-length"])).decode())
        self.send_response(204)
        self.end_headers()


def command(browser: str, home: Path) -> list[str]:
    if browser == "firefox":
        return ["firefox-esr", "--headless", "--no-remote", "--profile", str(home)]
    return ["xvfb-run", "--auto-servernum", str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))]


def play_in(browser: str, seconds: int) -> str:
    with TemporaryDirectory(ignore_cleanup_errors=True) as name, file_host(Path(name), Reporting) as host:
        (host.folder / "player.js").write_text(ENGINE.read_text() + PLAYER.read_text())
        for page in host.folder.rglob("*.html"):
            page.write_text(page.read_text().replace("</body>", '<script src="player.js"></script></body>'))
        (home := Path(name, "home")).mkdir()
        process = subprocess.Popen(
            [*command(browser, home), host.url],
            env=os.environ | {"HOME": str(home)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            return reports.get(timeout=seconds)
        except Empty:
            return f"failed: no result in {seconds} seconds"
        finally:
            os.killpg(process.pid, signal.SIGTERM)
            process.wait()
            reports.queue.clear()


def main(browser: list[str] = ["firefox", "webkit"], seconds: int = 180) -> None:  # noqa: B006
    outcomes = {name: play_in(name, seconds) for name in browser}
    for name, outcome in outcomes.items():
        print(f"{name}: {outcome}")
    raise typer.Exit(any(outcome.startswith("failed") for outcome in outcomes.values()))


if __name__ == "__main__":
    typer.run(main)
