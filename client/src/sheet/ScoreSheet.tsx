import clsx from "clsx";
import { count, score } from "../app/words.ts";
import { suitName } from "../cards/cards.ts";
import { TrumpMark } from "../cards/TrumpMark.tsx";
import { Icon } from "../ui/Icon.tsx";
import { type LineLink, seatColour, type SheetCell, type SheetLine, type SheetProps } from "./sheet.ts";
import "./ScoreSheet.css";

/** In a crowded sheet, names longer than this are turned on their side. */
const SHORT_NAME = 4;

function Entry({ cell: { bid, taken, total } }: { cell: SheetCell }) {
  if (bid === null) return null;
  const made = bid === taken;
  const took = taken === null ? "" : `, took ${taken}`;
  const scored = total === null ? "" : `, ${made ? "made" : "missed"}, total ${total}`;
  return (
    <span class="sheet-entry" role="img" aria-label={`Bid ${bid}${took}${scored}`}>
      <small class={clsx(made && "sheet-made")}>{taken ?? "–"}/{bid}</small>
      <b>{total !== null && score(total)}</b>
    </span>
  );
}

function HandLabel(
  { line: { cards, trump, playoff, pending }, number }: { line: SheetLine; number: number },
) {
  if (playoff) return <>Play-off</>;
  const trumps = trump === undefined ? "" : trump ? `, ${suitName(trump)} trump` : ", no trump";
  const spoken = `Hand ${number}, ${count(cards, "card")}${trumps}${pending ? ", pending" : ""}`;
  return (
    <span class="sheet-hand" role="img" aria-label={spoken}>
      {cards}
      {trump !== undefined && <TrumpMark suit={trump} />}
    </span>
  );
}

/** A tap anywhere on a line follows its link. */
function followLink(event: MouseEvent) {
  const link = (event.currentTarget as Element).querySelector("a");
  if (!link?.contains(event.target as Node)) link?.click();
}

interface Props extends SheetProps {
  totals: number[];
  winners?: number[];
  /** The index of the line being played. */
  current?: number;
  link?: LineLink;
}

export function ScoreSheet({ names, lines, starts, you, totals, winners, current, link }: Props) {
  const verb = lines.map((_, index) => link?.(index)).find(Boolean)?.verb;
  return (
    <div class="sheet">
      {verb && <p class="sheet-hint muted">Tap a line to {verb.toLowerCase()} that hand.</p>}
      <table class={clsx(names.length > 4 && "sheet-crowded")} style={{ "--players": names.length }}>
        <caption>
          Each box has tricks taken / bid, ringed if the bid was made, then the running total. The dealer’s
          box has a dark corner.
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
            const to = link?.(index);
            return (
              <tr
                key={index}
                class={clsx(line.pending && "sheet-pending")}
                aria-current={index === current}
                onClick={followLink}
              >
                <th scope="row">
                  {to
                    ? (
                      <a href={to.href}>
                        <span class="visually-hidden">{to.verb}</span> {label}
                      </a>
                    )
                    : label}
                </th>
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
