"""Remake the README's picture by playing the real game: make screenshots"""

from base64 import b64encode
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, expect, sync_playwright

from tests.browser.visitor import PHONE, Visitor, launch
from tests.support.server import Server
from tests.support.waiting import eventually

PICTURE = Path(__file__).parents[1] / "docs/images/game.png"
GAP = 24


def play_by_hints(sam: Visitor, until: str) -> None:
    while (view := sam.api.until(lambda view: view["legal"] or view["points"]))["phase"] != until:
        sam.api.do("moves", turn=view["turn"], move=hint(sam, view))


def hint(sam: Visitor, view: dict) -> int | str:
    def given() -> dict | None:
        answer = sam.api.get(f"{sam.api.table}/hint", params={"turn": view["turn"]})
        return answer.json() if answer.is_success else None

    return eventually(given)["move"]


def late_in_the_order(sam: Visitor, seats: int, ahead: int) -> None:
    """Sit at a table where several others move first, so that there is something to see."""
    while True:
        sam.api.open_table(seats=seats)
        play_by_hints(sam, until="playing")
        view = sam.api.my_turn()
        if len(view["plays"]) >= ahead and view["why_not"]:
            return sam.arrive(view)


def screens(sam: Visitor) -> list[bytes]:
    def shot() -> bytes:
        sam.page.wait_for_load_state("networkidle")
        return sam.page.screenshot(animations="disabled")

    sam.page.goto("/")
    sam.sees("New to the game?")
    play = shot()

    late_in_the_order(sam, seats=10, ahead=6)
    sam.wanted()
    crowd = shot()

    late_in_the_order(sam, seats=4, ahead=3)
    sam.wanted()
    trick = shot()

    play_by_hints(sam, until="scored")
    sam.press("Review hand")
    sam.sees("Chance of making each bid")
    expect(sam.page.get_by_role("progressbar")).to_have_count(0, timeout=120_000)
    review = shot()

    sam.api.open_table(level="easy", rules={"schedule": "5 4 3"})
    for _ in range(2):
        play_by_hints(sam, until="scored")
        sam.api.act(sam.api.view())
    play_by_hints(sam, until="over")
    sam.arrive(sam.api.view())
    sam.sees("Play again")
    return [play, trick, crowd, shot(), review]


def side_by_side(browser: Browser, shots: list[bytes]) -> None:
    width, height = PHONE
    size = {"width": len(shots) * (width + GAP) + GAP, "height": height + 2 * GAP}
    page = browser.new_page(viewport=size, device_scale_factor=1.5)
    images = "".join(f'<img src="data:image/png;base64,{b64encode(shot).decode()}">' for shot in shots)
    style = f"body {{ display: flex; gap: {GAP}px; margin: {GAP}px; background: #d9d2c0 }}"
    page.set_content(f"<style>{style} img {{ width: {width}px; border-radius: 26px }}</style>{images}")
    page.screenshot(path=PICTURE)


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        closing(Server(Path(folder)).start()) as server,
        sync_playwright() as playwright,
    ):
        chromium = launch(playwright)
        side_by_side(chromium, screens(Visitor(chromium, server, device_scale_factor=1.5)))
