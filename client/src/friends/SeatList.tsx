import clsx from "clsx";
import type { TableView } from "../api/types.ts";
import { say, sayAs, sayCount } from "../app/messages.ts";
import { dotted, isolated, LEVEL_NAMES } from "../app/words.ts";
import { Face } from "../cards/Face.tsx";
import { Icon } from "../ui/Icon.tsx";
import { type Occupant, occupants, sameName } from "./seats.ts";
import "./SeatList.css";

function arrival(view: TableView, name: string, heir: string): string {
  if (view.phase === "over") return say("{name} in the next game", { name: isolated(heir) });
  if (sameName(heir, name)) return say("back from the next hand");
  return say("{name} from the next hand", { name: isolated(heir) });
}

function about({ seat, name, who, level, away, minded, heir, wins }: Occupant, view: TableView): string {
  const facts = dotted(
    seat === view.seat && sayAs("seat", "you"),
    seat === view.host && sayAs("seat", "host"),
    away && !heir && sayAs("seat", "away"),
    who === "left" && !heir && say("has left"),
    minded && say("a computer is playing"),
    who === "open" && LEVEL_NAMES[level!],
    who === "computer" && say("{level} computer", { level: LEVEL_NAMES[level!] }),
    heir && arrival(view, name, heir),
    wins > 0 && sayCount("{count} win", "{count} wins", wins),
  );
  return facts || sayAs("seat", "here");
}

function Summary({ view, occupant }: { view: TableView; occupant: Occupant }) {
  return (
    <>
      {occupant.who === "open" ? <span class="open-seat" aria-hidden="true">{occupant.seat + 1}</span> : (
        <Face
          seat={occupant.seat}
          name={occupant.name}
          computer={occupant.who === "computer"}
          face={occupant.face}
        />
      )}
      <span class="occupant-name">
        <bdi>{occupant.who === "open" ? say("Open seat") : occupant.name}</bdi>{" "}
        <small>{about(occupant, view)}</small>
      </span>
    </>
  );
}

interface Props {
  view: TableView;
  /** What a tap on this seat does, if anything. */
  onTap?: (occupant: Occupant) => (() => void) | null;
}

/** Everyone, in the order of play. */
export function SeatList({ view, onTap }: Props) {
  return (
    <ol class="seat-list" aria-label={say("Seats")}>
      {occupants(view).map((occupant) => {
        const tapped = onTap?.(occupant);
        const summary = <Summary view={view} occupant={occupant} />;
        return (
          <li key={occupant.name} class={clsx(`occupant-${occupant.who}`, occupant.away && "occupant-away")}>
            {!tapped ? <div>{summary}</div> : (
              <button type="button" aria-haspopup="dialog" onClick={tapped}>
                {summary}
                <Icon name="onward" />
              </button>
            )}
          </li>
        );
      })}
    </ol>
  );
}
