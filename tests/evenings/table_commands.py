"""For each table command, a body that suits a view, or None where no screen would offer it."""

from tests.evenings.names import NAMES

CLOCKS = (0, 5, 200)
# Sharp would take the whole test's time.
LEVELS = ("easy", "normal")


def is_member(view):
    return view["is_member"]


def under_way(view):
    return view["phase"] not in ("lobby", "over")


def awaited(view):
    """The seats of the people whom the table is waiting for."""
    return [
        number
        for number, seat in enumerate(view["seats"])
        if seat["who"] == "person" and not seat["minded"]
        if number in view["waiting_for"]
        or (view["phase"] == "scored" and not (seat["ready"] or seat["away"]))
    ]


def _seats(view, wanted):
    return [number for number, seat in enumerate(view["seats"]) if wanted(seat)]


def _moves(view, rng):
    return {"turn": view["turn"], "move": rng.choice(view["legal"])} if view["legal"] else None


def _take_back(view, rng):
    return {"turn": view["turn"]} if view["can_take_back"] else None


def _start(view, rng):
    return {} if view["may_host"] and view["phase"] == "lobby" else None


def _next(view, rng):
    return {"turn": view["turn"]} if view["seat"] is not None and view["phase"] == "scored" else None


def _resume(view, rng):
    return {} if view["seat"] is not None and view["paused"] else None


def _end(view, rng):
    return {"game": view["game"]} if view["may_host"] and under_way(view) else None


def _rematch(view, rng):
    offered = view["may_host"] and view["phase"] == "over"
    return {"game": view["game"], "lobby": rng.random() < 0.3} if offered else None


def _settings(view, rng):
    changes = [{"clock": rng.choice(CLOCKS)}, {"speed": rng.choice(["slow", "normal", "fast"])}]
    if view["phase"] == "lobby":
        hands = rng.choice(["1", "2 1", "1 2 1"])
        changes += [{"seats": rng.randint(2, 5)}, {"rules": view["rules"] | {"schedule": hands, "cap": None}}]
    return rng.choice(changes) if view["may_host"] else None


def _order(view, rng):
    offered = view["may_host"] and view["phase"] == "lobby"
    return {"names": rng.sample(view["names"], view["players"])} if offered else None


def _level(view, rng):
    seats = _seats(view, lambda seat: seat["who"] in ("open", "computer"))
    return {"seat": rng.choice(seats), "level": rng.choice(LEVELS)} if view["may_host"] and seats else None


def _unseat(view, rng):
    if not view["may_remove"]:
        return None
    seat = rng.choice(view["may_remove"])
    return {"seat": seat, "name": view["seats"][seat]["sitter"]}


def _readmit(view, rng):
    return {"name": rng.choice(view["removed"])} if view["removed"] else None


def _leave(view, rng):
    return {} if view["among_friends"] and (view["seat"], view["asked_for"]) != (None, None) else None


def _mind(view, rng):
    if not view["may_mind"]:
        return None
    seat = rng.choice(view["may_mind"])
    return {"seat": seat, "minded": not view["seats"][seat]["minded"]}


def _ask(view, rng):
    if not (free := view["may_ask_for"]):
        return None
    seat = rng.choice(_seats(view, lambda seat: seat["away"]) + free)
    own = view["seats"][seat]["away"] and rng.random() < 0.5
    return {"seat": seat, "name": view["seats"][seat]["sitter"] if own else rng.choice(NAMES), "own": own}


def _answer(view, rng):
    if not (is_member(view) and view["requests"]):
        return None
    return {"request": rng.choice(view["requests"])["number"], "granted": rng.random() < 0.85}


def _react(view, rng):
    return None if view["seat"] is None else {"reaction": rng.choice(["ha", "oops"])}


TABLE_BODIES = {
    "moves": _moves,
    "take-back": _take_back,
    "start": _start,
    "next": _next,
    "resume": _resume,
    "end": _end,
    "rematch": _rematch,
    "settings": _settings,
    "order": _order,
    "level": _level,
    "unseat": _unseat,
    "readmit": _readmit,
    "leave": _leave,
    "mind": _mind,
    "ask": _ask,
    "answer": _answer,
    "react": _react,
}


def playing(view, rng):
    """What someone who only wants to play does now, if anything."""
    if view["legal"]:
        return "moves", _moves(view, rng)
    if view["phase"] == "scored" and view["seat"] is not None:
        seat = view["seats"][view["seat"]]
        return ("next", _next(view, rng)) if seat["minded"] or not seat["ready"] else None
    return None


def pressing_on(view, rng):
    """What the screen offers to someone who will wait for nobody."""
    if not is_member(view):
        return None
    if command := playing(view, rng):
        return command
    for name in "start", "rematch", "resume":
        if (body := TABLE_BODIES[name](view, rng)) is not None:
            return name, body
    missing = [seat for seat in awaited(view) if view["overdue"] or view["seats"][seat]["away"]]
    return ("mind", {"seat": missing[0]}) if missing else None
