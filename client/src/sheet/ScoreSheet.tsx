import clsx from "clsx";
import type { ComponentChildren } from "preact";
import { count, score } from "../app/words.ts";
import { suitName } from "../cards/cards.ts";
import { Suit } from "../cards/Suit.tsx";
import { Icon } from "../ui/Icon.tsx";
import { seatColour, type SheetCell, type SheetLine, type SheetProps } from "./sheet.ts";
import "./ScoreSheet.css";

/** In a crowded sheet, names longer than this are turned on their side. */
const SHORT_NAME = 4;

function Entry({ cell: { bid, taken, total } }: { cell: SheetCell }) {
  if (bid === null) return null;
  const made = bid === taken;
  const spoken = taken === null ? "" : `, took ${taken}, ${made ? "made" : "missed"}, total ${total}`;
  return (
    <span class="sheet-entry" role="img" aria-label={`Bid ${bid}${spoken}`}>
      <small class={clsx(made && "sheet-made")}>{taken ?? "–"}/{bid}</small>
      <b>{total !== null && score(total)}</b>
    </span>
  );
}

function HandLabel({ line: { cards, trump, playoff }, number }: { line: SheetLine; number: number }) {
  if (playoff) return <>Play-off</>;
  const trumps = trump === undefined ? "" : trump ? `, ${suitName(trump)} trump` : ", no trump";
  return (
    <span class="sheet-hand" role="img" aria-label={`Hand ${number}, ${count(cards, "card")}${trumps}`}>
      {cards}
      {trump && <Suit suit={trump} />}
    </span>
  );
}

interface Props extends SheetProps {
  totals: number[];
  winners?: number[];
  /** The index of the line being played. */
  current?: number;
  /** Wraps a line's label, as in a link to that hand. */
  lineLabel?: (label: ComponentChildren, index: number) => ComponentChildren;
}

export function ScoreSheet({ names, lines, starts, you, totals, winners, current, lineLabel }: Props) {
  return (
    <div class="sheet">
      <table class={clsx(names.length > 4 && "sheet-crowded")}>
        <caption>
          Tricks taken / bid, then the running total. A ring marks a bid made; a corner, the dealer.
        </caption>
        <thead class={clsx(names.some((name) => name.length > SHORT_NAME) && "sheet-long-names")}>
          <tr>
            <th scope="col">Cards</th>
            {names.map((name, seat) => (
              <th key={seat} scope="col" style={{ color: seatColour(seat) }}>
                <bdi class="clipped" title={name}>{seat === you ? "You" : name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {starts?.some(Boolean) && (
            <tr>
              <th scope="row">Start</th>
              {starts.map((start, seat) => <td key={seat}>{start !== 0 && <b>{score(start)}</b>}</td>)}
            </tr>
          )}
          {lines.map((line, index) => {
            const label = <HandLabel line={line} number={index + 1} />;
            return (
              <tr key={index} aria-current={index === current}>
                <th scope="row">{lineLabel?.(label, index) ?? label}</th>
                {names.map((_, seat) => (
                  <td key={seat} class={clsx(seat === line.dealer && "sheet-dealer")}>
                    {line.cells[seat] && <Entry cell={line.cells[seat]} />}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            {totals.map((total, seat) => (
              <td key={seat} class={clsx(winners?.includes(seat) && "sheet-winner")}>
                {winners?.includes(seat) && (
                  <span role="img" aria-label="Winner">
                    <Icon name="crown" />
                  </span>
                )}
                <b>{score(total)}</b>
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
