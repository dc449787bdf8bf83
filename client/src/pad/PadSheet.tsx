import { RaceChart } from "../sheet/RaceChart.tsx";
import { ScoreSheet } from "../sheet/ScoreSheet.tsx";
import type { LineLink, SheetLine, SheetProps } from "../sheet/sheet.ts";
import { SheetExport } from "../sheet/SheetExport.tsx";
import { type Hand, isForced, knownTrump } from "./hand.ts";
import { type Pad, usePad } from "./usePad.ts";

function lineFor(hand: Hand, { game, behind }: Pad): SheetLine {
  const { number, cards, dealer, result, scored, doubled, pending } = hand;
  const trump = knownTrump(hand);
  return {
    cards,
    trump: trump === "turned" ? undefined : trump,
    dealer: game.columns.findIndex(({ key }) => key === dealer),
    scored: result ? scored : undefined,
    doubled,
    anyway: isForced(hand),
    pending: behind && pending.length > 0,
    cells: game.cells[number - 1].map((cell) => cell && !scored ? { ...cell, total: null } : cell),
  };
}

function sheetOf(pad: Pad): SheetProps {
  const { columns, hands } = pad.game;
  return {
    names: columns.map(({ name }) => name),
    starts: columns.map(({ starting_score }) => starting_score),
    lines: hands.map((hand) => lineFor(hand, pad)),
  };
}

export function PadRace() {
  return <RaceChart {...sheetOf(usePad())} />;
}

/** The whole sheet. For the keeper, each hand so far leads to its correction. */
export function PadSheet() {
  const pad = usePad();
  const { view, game: { game, columns, hands, current, winners, played_at }, path } = pad;
  const link: LineLink = (index) =>
    view.keeper && hands[index].result ? { to: "correction", href: path(index + 1) } : null;
  return (
    <>
      <ScoreSheet
        {...sheetOf(pad)}
        totals={columns.map(({ total }) => total)}
        winners={winners}
        current={current && current.number - 1}
        link={link}
        playedAt={played_at}
      />
      {current && <PadRace />}
      <SheetExport id={view.id} game={game} />
    </>
  );
}
