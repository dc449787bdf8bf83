"""For each pad command, a body that suits a view, or None where no screen would offer it."""

from collections import Counter

from ohhell.pad.commands import Write
from tests.evenings.names import NAMES

ENTRY_KINDS = sorted(Write.model_json_schema()["properties"]["entries"]["items"]["discriminator"]["mapping"])


def _current(view):
    return next((hand for hand in view["hands"] if not hand["scored"]), None)


def _result(hand, rng):
    """Tricks that add up."""
    taken = Counter(rng.choices(hand["order"], k=hand["cards"]))
    return {"hand": hand["number"], "took": [{"player": key, "taken": taken[key]} for key in hand["order"]]}


def _entry_fields(view, rng):
    """For each kind of entry, something that a keeper might write, rightly or not."""
    hands = view["hands"]
    hand = rng.choice([_current(view) or hands[0], rng.choice(hands), hands[-1]])
    number, player = {"hand": hand["number"]}, {"player": rng.choice(hand["order"])}
    cards, name = {"cards": rng.randint(1, 3)}, {"name": rng.choice(NAMES)}
    result = _result(hand, rng)
    forfeit = [
        {"id": str(key), "what": "adjusts", "player": key, "points": 5} | number for key in hand["order"]
    ]
    return {
        "bid": number | player | {"bid": rng.randint(0, hand["cards"])},
        "result": result
        | {"took": [took for took in result["took"] if rng.random() < 0.7], "anyway": rng.random() < 0.3},
        "turns": number | {"suit": rng.choice("SHDC")},
        "wagers": number | player | {"on": rng.random() < 0.8},
        "takes": number | player | {"taken": rng.choice([None, 0, hand["cards"]])},
        "together": {"entries": forfeit},
        "adjusts": number | player | {"points": rng.randint(-9, 9), "note": "Misdeal"},
        "unadjusts": number | player,
        "sits-out": number | player | {"out": rng.random() < 0.8},
        "deals": number | player,
        "joins": number | name | {"after": player["player"], "score": rng.choice([0, 7])},
        "leaves": number | player,
        "renames": player | name,
        "adds-hand": {"hand": hand["number"] + 1} | cards,
        "resizes": number | cards,
        "shortens": number,
        "wins-playoff": player,
        "undo": {"strikes": view["entries"][-1]["id"] if view["entries"] else "nothing"},
    }


def _written(view, rng, entries):
    with_ids = [{"id": f"{rng.getrandbits(64):x}", "what": what, **fields} for what, fields in entries]
    return {"game": view["game"], "entries": with_ids}


def _entries(view, rng):
    if not view["keeper"]:
        return None
    game = rng.choice([view, view["earlier"] or view])
    kinds, fields = rng.sample(ENTRY_KINDS, rng.choice([1, 1, 1, 2])), _entry_fields(game, rng)
    return _written(game, rng, [(kind, fields[kind]) for kind in kinds])


def _reopen(view, rng):
    return {"game": rng.randrange(1, view["game"])} if view["keeper"] and view["game"] > 1 else None


def _again(view, rng):
    return {"game": view["game"]} if view["keeper"] and _current(view) is None else None


def _volunteer(view, rng):
    return None if view["keeper"] else {"name": rng.choice(NAMES)}


def _hand_on(view, rng):
    offered = view["keeper"] and view["volunteers"]
    return {"name": rng.choice(view["volunteers"]), "granted": rng.random() < 0.7} if offered else None


PAD_BODIES = {
    "entries": _entries,
    "reopen": _reopen,
    "again": _again,
    "volunteer": _volunteer,
    "hand-on": _hand_on,
}


def scoring(view, rng):
    """The keeper writes the whole of the first hand that is not scored."""
    if not view["keeper"] or (hand := _current(view)) is None:
        return None
    bids = [{"hand": hand["number"], "player": key, "bid": rng.randint(0, 1)} for key in hand["order"]]
    turned = [("turns", {"hand": hand["number"], "suit": rng.choice("SHDC")})] if hand["needs_suit"] else []
    return "entries", _written(
        view, rng, [*turned, *(("bid", bid) for bid in bids), ("result", _result(hand, rng))]
    )


def scribbling(kind, view, rng):
    """The keeper writes one entry of this kind."""
    return (
        ("entries", _written(view, rng, [(kind, _entry_fields(view, rng)[kind])])) if view["keeper"] else None
    )
