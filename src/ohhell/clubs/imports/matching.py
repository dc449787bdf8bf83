"""Which of a club's games each game of a file is, although the file may have been mended since."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain, islice

from ..games import ClubGame, GameResult

MOST_ALIKE = 100
"""Games with the same day and score that are compared with one. Real files have far fewer."""

Key = Callable[[ClubGame], Hashable]


def scores_of(result: GameResult) -> frozenset[tuple[int, int]]:
    return frozenset((score.player, score.total) for score in result.scores)


def likeness(result: GameResult) -> Hashable:
    return result.day, scores_of(result)


def matched(new: Sequence[ClubGame], known: Sequence[ClubGame], imported: set[int]) -> dict[int, ClubGame]:
    """By the new game's number. Only a game that was imported is ever taken for one that has changed."""
    pairs = _Pairs(new, known)
    pairs.by(lambda game: likeness(game.given), lambda game: likeness(game.result))
    pairs.by(lambda game: likeness(game.given))
    exact = dict(pairs.found)
    pairs.old = [game for game in known if game.number in imported]
    pairs.by(lambda game: game.mark or object())  # Its cells are the same, and are read another way.
    pairs.by(lambda game: (game.given.day, *sorted(score.total for score in game.given.scores)))  # Respelt.
    pairs.by(_either_way)  # Its day and month have changed places.
    pairs.by(lambda game: (None, scores_of(game.given)), lambda game: likeness(game.given))  # It was undated.
    pairs.by_shared_scores()
    # Without dates two games can be alike by chance, so most of the file must be recognised.
    undated = [number for number, game in pairs.found.items() if game.given.day is None]
    if 2 * len(undated) < min(len(new), sum(game.given.day is None for game in pairs.old)):
        pairs.found = {n: game for n, game in pairs.found.items() if n in exact or game.given.day}
    pairs.by_position()
    return pairs.found


def _either_way(game: ClubGame) -> Hashable:
    day = game.given.day
    return scores_of(game.given), day and (day.year, frozenset((day.day, day.month)))


class _Pairs:
    def __init__(self, new: Sequence[ClubGame], old: Sequence[ClubGame]) -> None:
        self.new, self.old = new, old
        self.found: dict[int, ClubGame] = {}

    def _left(self) -> tuple[list[ClubGame], list[ClubGame]]:
        taken = {game.number for game in self.found.values()}
        new = [game for game in self.new if game.number not in self.found]
        return new, [game for game in self.old if game.number not in taken] if new else []

    def by(self, key: Key, old_key: Key | None = None) -> None:
        new, old = self._left()
        waiting: defaultdict[Hashable, deque[ClubGame]] = defaultdict(deque)
        for game in old:
            waiting[(old_key or key)(game)].append(game)
        for game in new if old else ():
            if alike := waiting.get(key(game)):
                self.found[game.number] = alike.popleft()

    def by_shared_scores(self) -> None:
        """On the same day, with at least half of the smaller game's scores. The most alike go first."""
        new, old = self._left()
        index: defaultdict[Hashable, list[int]] = defaultdict(list)
        for at, game in enumerate(old):
            for score in scores_of(game.given):
                index[game.given.day, score].append(at)
        offers = []
        for game in new if old else ():
            alike = (
                islice(index.get((game.given.day, each), ()), MOST_ALIKE) for each in scores_of(game.given)
            )
            for at, shared in Counter(chain.from_iterable(alike)).most_common(3):
                if _share_half(game, old[at]) and (game.given.day or shared > 1):
                    offers.append((-shared, game.number, at))
        taken = set()
        for _, number, at in sorted(offers):
            if number not in self.found and at not in taken:
                self.found[number] = old[at]
                taken.add(at)

    def by_position(self) -> None:
        """What is left on both sides after the same game, or at the start, if it is alike enough."""
        known = {game.number: game.number for game in self.found.values()}
        ours = _gaps(self.old, known)
        theirs = _gaps(self.new, {number: game.number for number, game in self.found.items()})
        for after, (new, before) in theirs.items():
            old, old_before = ours.get(after, ([], None))
            same_size = len(new) == len(old)
            enclosed = bool(after and before) and before == old_before and same_size
            # At the start, the club may have other files' games before this one's.
            both = list(zip(new, old[-len(new) :] if before and not after else old, strict=False))
            if after or before:
                both = [(one, other) for one, other in both if _is_mended(one, other, enclosed)]
            elif not (same_size and _are_one_file(both)):
                continue
            self.found |= {one.number: other for one, other in both}


def _gaps(
    games: Iterable[ClubGame], anchors: dict[int, int]
) -> dict[int | None, tuple[list[ClubGame], int | None]]:
    """For each game that both sides have, those that follow it up to the next such, and that one."""
    gaps: dict[int | None, tuple[list[ClubGame], int | None]] = {}
    after, between = None, list[ClubGame]()
    for game in games:
        if game.number in anchors:
            gaps[after] = between, anchors[game.number]
            after, between = anchors[game.number], []
        else:
            between.append(game)
    return {key: gap for key, gap in (gaps | {after: (between, None)}).items() if gap[0]}


def _share_half(one: ClubGame, other: ClubGame) -> bool:
    ours, theirs = scores_of(one.given), scores_of(other.given)
    return 2 * len(ours & theirs) >= min(len(ours), len(theirs))


def _are_one_file(pairs: list[tuple[ClubGame, ClubGame]]) -> bool:
    """With no game unchanged to go by. The same several evenings and players are as telling as scores."""
    alike = _is_mended if len({one.given.day for one, _ in pairs}) > 1 else _share_half
    return all(one.given.day == other.given.day and alike(one, other) for one, other in pairs)


def _is_mended(one: ClubGame, other: ClubGame, enclosed: bool = False) -> bool:
    if one.given.day != other.given.day:
        return scores_of(one.given) == scores_of(other.given)
    ours, theirs = ({score.player for score in game.given.scores} for game in (one, other))
    same_table = 2 * len(ours & theirs) >= max(len(ours), len(theirs))
    return _share_half(one, other) or (same_table and (enclosed or one.given.day is not None))
