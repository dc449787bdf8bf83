import { say } from "../app/messages.ts";
import { isolated, listed, signed } from "../app/words.ts";
import type { SheetLine, SheetProps } from "./sheet.ts";
import { WhoPlayed } from "./WhoPlayed.tsx";
import "./Footnotes.css";

/** A sentence for each note of a hand, with everyone whom it was written for. */
function notes({ cells }: SheetLine, hand: number, names: string[]): string[] {
  const adjusted = new Map<string, string[]>();
  cells.forEach((cell, seat) => {
    for (const { points, note } of cell?.adjustments ?? []) {
      const who = say("{name} {points}", { name: isolated(names[seat]), points: signed(points) });
      if (note) adjusted.set(note, [...adjusted.get(note) ?? [], who]);
    }
  });
  return [...adjusted].map(([note, who]) =>
    say("Hand {hand}, {note}: {adjustments}", { hand, note: isolated(note), adjustments: listed(who) })
  );
}

/** What the boxes of a sheet have no room to say. */
export function Footnotes({ names, lines, playedBy }: SheetProps) {
  const adjusted = lines.some(({ cells }) => cells.some((cell) => cell?.adjustments?.length));
  return (
    <div class="sheet-footnotes">
      <WhoPlayed names={names} playedBy={playedBy} />
      {lines.map(({ scored }, index) =>
        scored === false && (
          <p key={index} class="error">
            {say("Hand {hand} is not scored yet, so its bids and tricks are in no total.", {
              hand: index + 1,
            })}
          </p>
        )
      )}
      {lines.map(({ anyway }, index) =>
        anyway && (
          <p key={index}>
            {say("Hand {hand} was scored although its tricks do not add up.", { hand: index + 1 })}
          </p>
        )
      )}
      {lines.flatMap((line, index) => notes(line, index + 1, names)).map((note) => <p key={note}>{note}</p>)}
      {adjusted && <p class="muted">{say("Points that were added or taken away are under the bid.")}</p>}
    </div>
  );
}
