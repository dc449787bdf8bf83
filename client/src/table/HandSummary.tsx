import clsx from "clsx";
import type { ComponentChildren } from "preact";
import type { TableView } from "../api/types.ts";
import { count, signed } from "../app/words.ts";
import { type Place, Standings } from "../sheet/Standings.tsx";
import { Icon } from "../ui/Icon.tsx";
import { verdict } from "./commentary.ts";
import { LastTrick } from "./LastTrick.tsx";
import { isLoneHand } from "./scene.ts";
import { Summary } from "./Summary.tsx";
import { useScene } from "./useScene.ts";
import "./HandSummary.css";

function Result({ view, seat }: { view: TableView; seat: number }) {
  const [bid, taken] = [view.bids[seat], view.taken[seat]];
  if (bid === null || !view.points) return null;
  const made = bid === taken;
  return (
    <span class={clsx("hand-result", made && "hand-result-made")}>
      <span role="img" aria-label={`${made ? "Made" : "Missed"}: bid ${bid}, took ${taken}`}>
        <Icon name={made ? "check" : "close"} /> {taken}/{bid}
      </span>
      {!view.playoff && !isLoneHand(view) && <strong>{signed(view.points[seat])}</strong>}
    </span>
  );
}

/** Something to put beside a seat's name. */
type Mark = (seat: number) => ComponentChildren;

/** The standings, with how each seat did in the hand just finished. */
export function HandResults({ view, mark }: { view: TableView; mark?: Mark }) {
  const places = view.names.map((name, seat): Place => ({
    name,
    rank: view.ranks[seat],
    total: view.totals[seat],
    you: seat === view.seat,
    detail: (
      <>
        {mark?.(seat)}
        <Result view={view} seat={seat} />
      </>
    ),
  }));
  return <Standings places={places} />;
}

function whatFollows({ hand_number, hand_count }: TableView): string {
  const left = hand_count - hand_number;
  return left > 0 ? `${count(left, "hand")} to go` : "Level at the top: a play-off decides it";
}

/** Who made their bid and what it scored. Its children are the buttons, the main one first. */
export function HandSummary({ mark, children }: { mark?: Mark; children: ComponentChildren }) {
  const scene = useScene();
  return (
    <Summary
      title={verdict(scene)}
      detail={whatFollows(scene.view)}
      actions={
        <>
          {children}
          <LastTrick />
        </>
      }
    >
      <HandResults view={scene.view} mark={mark} />
    </Summary>
  );
}
