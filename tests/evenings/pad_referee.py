"""Adds up every score pad for itself, and lets a finished game change only by its keeper's correction."""

from collections import defaultdict

from ohhell.rules import Rules
from tests.support.strategies import streak_points


def totals_of(game):
    """From what is written for each hand, by player."""
    rules = Rules(**game["rules"])
    totals = {str(column["key"]): column["starting_score"] for column in game["columns"]}
    made = defaultdict(list)
    for hand in game["hands"]:
        for key, adjustments in hand["adjustments"].items():
            totals[key] += sum(adjustment["points"] for adjustment in adjustments)
        if hand["scored"]:
            missed = [key for key in hand["bids"] if key not in hand["result"]]
            spare = hand["cards"] - sum(hand["result"].values())
            adds_up = spare == 0 or (spare > 0 and missed)
            assert adds_up or hand["anyway"], "A hand is scored though its tricks do not add up"
            trump = hand["turned"] if hand["trump"] == "turned" else hand["trump"] or "N"
            by_trump = all(suit in rules.double for suit in trump or "SHDC")
            assert hand["doubled"] == by_trump or (hand["doubled"] and "L" in rules.double), "Wrongly doubled"
            for key, bid in hand["bids"].items():
                unwritten = (
                    spare if len(missed) == 1 and 0 <= spare != bid else (bid + 1) % (hand["cards"] + 1)
                )
                taken, times = (
                    hand["result"].get(key, unwritten),
                    2 ** (hand["doubled"] + (int(key) in hand["wagers"])),
                )
                totals[key] += times * rules.score(bid, taken, hand["cards"])
                if hand["cards"] > 1:
                    made[key].append(taken == bid)
                    totals[key] += streak_points(rules, made[key])
    return list(totals.values())


def outcome(record):
    return record.status, record.standings, record.winners


class PadReferee:
    def __init__(self):
        self._outcomes = {}
        """The latest, by room and game."""
        self._open_at = {}
        """The number of the earlier game that each pad is open at, if any."""

    def only_turns_back(self, pad):
        """Any command that names an earlier game opens it, even if it is then refused. No score changes."""
        return pad.earlier is not None and pad.earlier.game_number != self._open_at.get(pad.id)

    def note(self, pad, tap):
        """Called with each state as it is saved, and the command that led to it, if any."""
        self._open_at[pad.id] = pad.earlier and pad.earlier.game_number
        for game in filter(None, [pad, pad.earlier]):
            key, now = (pad.id, game.game_number), outcome(game.record)
            if self._outcomes.setdefault(key, now) != now:
                assert getattr(tap, "name", None) == "entries", f"{tap} changed a pad's scores"
                assert tap.body["game"] == game.game_number, "An entry changed another game"
                self._outcomes[key] = now

    def check_view(self, view, person):
        for game in filter(None, [view, view["earlier"]]):
            assert [column["total"] for column in game["columns"]] == totals_of(game), (
                "A pad's totals are wrong"
            )
            written = {line["number"] for line in game["lines"]}
            assert all(hand["number"] in written for hand in game["hands"] if hand["scored"])

    def check_record(self, key, record):
        assert outcome(record) == self._outcomes[key], "My games does not agree with the pad"
