"""A pad's game as it is stored for good, and the way back from there when it has to be corrected."""

from ohhell.rooms.results import GameRecord, Standing
from ohhell.rooms.sheet import Line
from ohhell.rules import ranks

from .hand import Marks, PadHand, Running
from .paper import Column, Paper, Size


def record_of(paper: Paper) -> GameRecord:
    lines, totals = _lines(paper)
    current = next((hand for hand in paper.hands if not hand.scored), None)
    places = _places(paper, totals, current)
    standings = tuple(
        Standing(c.name, None, totals[c.key], places.get(c.key), c.starting_score, c.key)
        for c in paper.columns
    )
    return GameRecord(
        kind="pad",
        status="playing" if current else "over",
        rules=paper.rules,
        hand_number=current.number if current else paper.last_hand,
        hand_count=paper.last_hand,
        standings=standings,
        winners=() if current else tuple(n for n, standing in enumerate(standings) if standing.rank == 1),
        ended_early=paper.last_hand < len(paper.sizes),
        lines=lines,
    )


def _lines(paper: Paper) -> tuple[tuple[Line, ...], dict[int, int]]:
    """Every hand up to the last with tricks or adjustments, scored or not, and the totals by key."""
    written = (hand.number for hand in paper.hands if hand.marks.result is not None or hand.marks.adjustments)
    lines, running = [], {column.key: Running(column.starting_score) for column in paper.columns}
    for hand in paper.hands[: max(written, default=0)]:
        line, running = hand.line(running)
        lines.append(line)
    return tuple(lines), {key: each.total for key, each in running.items()}


def _places(paper: Paper, totals: dict[int, int], current: PadHand | None) -> dict[int, int]:
    """By key. In the end only those who have played, and have not left, take a place."""
    if current:
        rivals = [*current.order, *current.sitting_out]
    else:
        staying = [column.key for column in paper.staying]
        rivals = [key for key in staying if any(key in hand.order for hand in paper.hands)] or staying
    winner = rivals.index(paper.playoff_winner) if not current and paper.playoff_winner in rivals else None
    return dict(zip(rivals, ranks([totals[key] for key in rivals], winner), strict=True))


def paper_of(record: GameRecord) -> Paper:
    """A paper that comes to this finished game, and scores any correction as the first one would have."""
    keys = [standing.key for standing in record.standings if standing.key is not None]
    sizes = tuple(Size(line.cards, firm=True) for line in record.lines)
    winner = record.standings[record.winners[0]]
    level = sum(standing.rank is not None and standing.total == winner.total for standing in record.standings)
    return Paper(
        rules=record.rules,
        columns=tuple(_column(record, place, key) for place, key in enumerate(keys)),
        began=len(keys),
        # Of the hands that were cut off, all that is known is that there were some.
        sizes=sizes + sizes[-1:] if record.ended_early else sizes,
        last_hand=len(sizes),
        dealers={line.number: keys[line.dealer] for line in record.lines},
        marks={line.number: _marks(line, keys) for line in record.lines},
        playoff_winner=keys[record.winners[0]] if level > len(record.winners) else None,
        trumps={line.number: "turned" if line.turned else line.trump for line in record.lines},
        played_as_last={line.number: line.last for line in record.lines},
    )


def _hands_played(record: GameRecord, place: int) -> list[int]:
    return [line.number for line in record.lines if (cell := line.cells[place]) and cell.bid is not None]


def _column(record: GameRecord, place: int, key: int) -> Column:
    standing, played = record.standings[place], _hands_played(record, place)
    here = [line.number for line in record.lines if line.cells[place]]
    after_all = len(record.lines) + 1
    joins = min(here, default=after_all)
    leaves = max(here) + 1 if here and standing.rank is None else None
    sits_out = tuple(hand for hand in range(joins, leaves or after_all) if hand not in played)
    return Column(key, record.names[place], standing.starting_score, joins, leaves, sits_out)


def _marks(line: Line, keys: list[int]) -> Marks:
    cells = {key: cell for key, cell in zip(keys, line.cells, strict=True) if cell}
    return Marks(
        bids={key: cell.bid for key, cell in cells.items() if cell.bid is not None},
        result={key: cell.taken for key, cell in cells.items() if cell.taken is not None},
        adjustments={key: cell.adjustments for key, cell in cells.items() if cell.adjustments},
        anyway=line.anyway,
        turned=line.trump if line.turned else None,
        wagers=tuple(sorted(key for key, cell in cells.items() if cell.wager)),
    )
