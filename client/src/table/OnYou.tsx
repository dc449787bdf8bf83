import type { TableView } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import type { SheetLine } from "../sheet/sheet.ts";
import { Icon } from "../ui/Icon.tsx";
import { reportPathAt } from "./paths.ts";
import "./OnYou.css";

/** More marks than this would not fit on a line. */
const MOST_MARKS = 15;

interface Props {
  view: TableView;
  /** Empty until the sheet has come. */
  lines: SheetLine[];
  /** The numbers of the hands that the viewer played. */
  own: number[];
}

/** For Final scores: the viewer's own game in a line, which leads to the coach's report. */
export function OnYou({ view, lines, own }: Props) {
  const seat = view.seat ?? view.asked_for;
  if (view.seat === null && !view.played_hand) return null;
  const cells = own.flatMap((hand) => lines[hand - 1]?.cells[seat ?? -1] ?? []);
  const results = cells.map(({ bid, taken }) => bid === taken);
  const made = results.filter(Boolean).length;
  return (
    <a class="on-you" href={reportPathAt(view)}>
      <b>
        {results.length
          ? sayCount("You made {made} of {count} bid", "You made {made} of {count} bids", results.length, {
            made,
          })
          : say("How you played")}
      </b>{" "}
      <span class="on-you-marks" aria-hidden="true">
        {results.length <= MOST_MARKS &&
          results.map((isMade, hand) => (
            <i key={hand} data-made={isMade}>
              <Icon name={isMade ? "check" : "close"} />
            </i>
          ))}
      </span>
      <span class="on-you-onward">
        {say("Report")} <Icon name="onward" />
      </span>
    </a>
  );
}
