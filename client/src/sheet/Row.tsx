import clsx from "clsx";
import { say, sayAs } from "../app/messages.ts";
import { range } from "../app/range.ts";
import { dotted, score, signed, takenOfBid } from "../app/words.ts";
import { DealerMark } from "../cards/DealerMark.tsx";
import { TrumpMark } from "../cards/TrumpMark.tsx";
import type { LineLink, SheetCell, SheetLine } from "./sheet.ts";
import "./Row.css";

function spoken({ bid, taken }: SheetCell, scored: boolean): string | null {
  if (bid === null) return null;
  if (bid === taken) return say("Bid {bid} and made it", { bid });
  if (taken !== null) return say("Bid {bid} and took {taken}", { bid, taken });
  return scored
    ? say("Bid {bid} and missed", { bid })
    : sayAs("a label, not a command", "Bid {bid}", { bid });
}

function tricks(bid: number, taken: number | null): string {
  return taken === null ? sayAs("a label, not a command", "Bid {bid}", { bid }) : takenOfBid(taken, bid);
}

/** Why the hand added more or less than its bid is worth, as in "wager 2 × 13" and "streak +10". */
function reasons(
  { points = 0, streak = 0, wager, total }: SheetCell,
  line: SheetLine,
  adjusted: number,
): string[] {
  const times = (line.doubled && !line.playoff ? 2 : 1) * (wager ? 2 : 1);
  const plain = total === null || line.scored === false ? 0 : (points - streak - adjusted) / times;
  const sum = times > 1 && plain !== 0 && `${times} × ${score(plain)}`;
  return [wager && say("wager"), sum, streak !== 0 && say("streak {points}", { points: signed(streak) })]
    .filter((each) => each !== false && each !== undefined);
}

function Entry({ cell, line }: { cell: SheetCell; line: SheetLine }) {
  const { bid, taken, adjustments = [] } = cell;
  if (bid === null && !adjustments.length) return null;
  const total = line.scored === false ? null : cell.total;
  const added = adjustments.reduce((sum, { points }) => sum + points, 0);
  const adjusted = adjustments.length > 0 && signed(added);
  const why = reasons(cell, line, added);
  const label = dotted(
    spoken(cell, total !== null),
    ...why,
    adjusted && say("Adjusted by {points}", { points: adjusted }),
    total !== null && say("Total {total}", { total: score(total) }),
  );
  return (
    <span class="sheet-entry" role="img" aria-label={label}>
      {bid !== null && <small class={clsx(bid === taken && "sheet-made")}>{tricks(bid, taken)}</small>}
      {why.map((reason) => <small key={reason} class="sheet-reason">{reason}</small>)}
      {adjusted && <small class="sheet-adjusted">{adjusted}</small>}
      {total !== null && <b>{score(total)}</b>}
    </span>
  );
}

/** A tap anywhere on a line follows its link. */
function followLink(event: MouseEvent) {
  const link = (event.currentTarget as Element).querySelector("a");
  if (!link?.contains(event.target as Node)) link?.click();
}

interface Props {
  line: SheetLine;
  number: number;
  players: number;
  current: boolean;
  link?: ReturnType<LineLink>;
}

/** One hand of a score sheet. */
export function Row({ line, number, players, current, link }: Props) {
  const { cards, trump, turned, playoff, dealer, cells } = line;
  const label = playoff ? say("Play-off") : number;
  const purposes = {
    review: say("Review hand {number}", { number }),
    correction: say("Correct hand {number}", { number }),
  };
  return (
    <tr class={clsx(line.pending && "sheet-pending")} aria-current={current} onClick={followLink}>
      <th scope="row" class="sheet-margin">
        {link ? <a href={link.href} aria-label={purposes[link.to]}>{label}</a> : label}
      </th>
      <td class="sheet-margin">
        <span class="sheet-cards">
          {cards} {trump !== undefined && (trump || !turned) && <TrumpMark suit={trump} />}
        </span>
        {line.doubled && !playoff && (
          <span class="sheet-doubled">{sayAs("of a hand’s points", "double")}</span>
        )}
      </td>
      {range(0, players - 1).map((seat) => (
        <td key={seat}>
          {seat === dealer && <DealerMark />}
          {cells[seat] && <Entry cell={cells[seat]} line={line} />}
          {cells[seat] === null && <span class="sheet-out" role="img" aria-label={say("Not playing")} />}
        </td>
      ))}
    </tr>
  );
}
