"""What a request costs as games and histories grow: python -m benchmarks.growth"""

import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count, cycle, islice
from random import Random

import typer
from httpx import Response
from sqlalchemy import Engine, select, update

from ohhell.storage.schema import hands_played
from ohhell.table.opening import NewTable
from tests.support.player import Player, ok
from tests.support.server import Server

from .driver import cpu_seconds, servers
from .stock import Stocked, played, stock, stock_history

ROUNDS, REQUESTS = 5, 40
LONG_GAME = NewTable(rules={"schedule": " ".join(["7"] * 100)})

Request = Callable[[], Response]


def side_by_side(server: Server, label: str, cases: dict[str, Request]) -> None:
    """The server's CPU for each request, with the cases taking turns."""
    spent = dict.fromkeys(cases, 0.0)
    for request in cases.values():
        until_ready(request)
    for _ in range(ROUNDS):
        for name, request in cases.items():
            before = cpu_seconds([server])
            for _ in range(REQUESTS):
                request().raise_for_status()
            spent[name] += 1000 * (cpu_seconds([server]) - before) / (ROUNDS * REQUESTS)
    small, large = spent.values()
    costs = ", ".join(f"{ms:.1f} ms at {name}" for name, ms in spent.items())
    print(f"{label}: {costs} ({large / small:.2f}×)")


def until_ready(request: Request) -> None:
    while ok(request()).get("status") == "working":
        pass


def first_player(server: Server, stocked: Stocked) -> Player:
    return server.player(cookies={"ohhell": stocked.tokens[0]})


def long_games(server: Server, engine: Engine, rng: Random) -> None:
    tables = stock(engine, [played(LONG_GAME, hands * 4 * 8, rng) for hands in (1, 99)], rng)
    for label, path in ("A sheet", "sheet"), ("A review", "hands/{}/review"):
        cases = {
            f"hand {hand}": partial(
                first_player(server, table).get, f"/api/tables/{table.id}/games/1/{path.format(hand)}"
            )
            for hand, table in zip((1, 99), tables, strict=True)
        }
        side_by_side(server, label, cases)


def pad_with(server: Server, past: int) -> Request:
    """How to change a bid, on a pad where it has been changed so many times."""
    keeper = server.player()
    path = f"/api/pads/{ok(keeper.post('/api/pads', json={'names': list('ABCD')}))['id']}/entries"
    bids = ({"id": str(n), "what": "bid", "hand": 1, "player": 0, "bid": n % 2} for n in count())

    def write(entries: int) -> Response:
        return keeper.post(path, json={"game": 1, "entries": list(islice(bids, entries))})

    for _ in range(past // 50):
        ok(write(50))
    return partial(write, 1)


def graded_history(server: Server, engine: Engine, games: int, rng: Random) -> Player:
    """Each history is copies of one game, so that game's grades are copied too."""
    stocked = stock_history(engine, games, rng, friends=False)
    player = first_player(server, stocked)
    until_ready(partial(player.get, f"/api/tables/{stocked.id}/games/1/report"))
    with engine.begin() as connection:
        for row in connection.execute(select(hands_played).filter_by(room_id=stocked.id)).all():
            copies = update(hands_played).filter_by(person_id=row.person_id, number=row.number)
            graded = "grade", "faults", "unsolved_since", "evidence"
            connection.execute(copies.values({name: getattr(row, name) for name in graded}))
    return player


def forgetting(server: Server, label: str, leaver: Player) -> None:
    """How long another table's commands take meanwhile."""
    other, waits, speeds = server.player(), [], cycle(("slow", "fast"))
    other.open_table(friends=True)
    with ThreadPoolExecutor(1) as thread:
        began, forgotten = time.perf_counter(), thread.submit(leaver.post, "/api/me/forget")
        while not forgotten.done():
            waits.append(1000 * other.send_command("settings", speed=next(speeds)).elapsed.total_seconds())
            time.sleep(0.02)
        ok(forgotten.result())
    print(
        f"Forget me with {label}: {time.perf_counter() - began:.1f} s, in which another table waits "
        f"{statistics.median(waits):.0f} ms (median), {max(waits):.0f} ms (worst)"
    )


def main(games: int = 5000) -> None:
    rng = Random(1)
    with servers() as (engine, (server,)):
        long_games(server, engine, rng)
        side_by_side(server, "A pad's entry", {f"{past:,}": pad_with(server, past) for past in (100, 3000)})
        players = {f"{size:,} games": graded_history(server, engine, size, rng) for size in (50, games)}
        for label, path in ("My games", "/api/games"), ("Progress", "/api/progress"):
            side_by_side(server, label, {name: partial(each.get, path) for name, each in players.items()})
        forgetting(server, f"{games:,} games alone", players[f"{games:,} games"])
        among_friends = first_player(server, stock_history(engine, games, rng))
        forgetting(server, f"{games:,} among friends", among_friends)


if __name__ == "__main__":
    typer.run(main)
