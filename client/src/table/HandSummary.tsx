import clsx from "clsx";
import type { ComponentChildren } from "preact";
import type { TableView } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { dotted, signed, takenOfBid } from "../app/words.ts";
import { verdict } from "../board/commentary.ts";
import { LastTrick } from "../board/LastTrick.tsx";
import { computerLevels, hasWinner, isLoneHand } from "../board/scene.ts";
import { Summary } from "../board/Summary.tsx";
import { useScene } from "../board/useScene.ts";
import { type Place, Standings } from "../sheet/Standings.tsx";
import { Icon } from "../ui/Icon.tsx";
import "./HandSummary.css";

function Result({ view, seat }: { view: TableView; seat: number }) {
  const [bid, taken] = [view.bids[seat], view.taken[seat]];
  if (bid === null || !view.points) return null;
  const made = bid === taken;
  const streak = view.streaks[seat]?.[made ? 0 : 1];
  return (
    <span class={clsx("hand-result", made && "hand-result-made")}>
      <span
        role="img"
        aria-label={made
          ? say("Made a bid of {bid}", { bid })
          : say("Missed: bid {bid}, took {taken}", { bid, taken })}
      >
        <Icon name={made ? "check" : "close"} /> {takenOfBid(taken, bid)}
      </span>
      {!view.playoff && !isLoneHand(view) && <strong>{signed(view.points[seat])}</strong>}
      {streak ? <small>{say("with streak {points}", { points: signed(streak) })}</small> : null}
    </span>
  );
}

function headings(view: TableView): string[] {
  const [tricks, points, total] = [say("Tricks"), say("Points"), say("Total")];
  if (!view.points) return [total];
  if (isLoneHand(view)) return [tricks, points];
  return view.playoff ? [tricks, total] : [tricks, points, total];
}

/** Something to put beside a seat's name. */
type Mark = (seat: number) => ComponentChildren;

export function placesAt(view: TableView): Place[] {
  return view.names.map((name, seat) => ({
    name,
    seat,
    level: computerLevels(view)[seat],
    face: view.seats[seat].face,
    rank: hasWinner(view) ? view.ranks[seat] : 1,
    total: view.totals[seat],
    you: seat === view.seat,
  }));
}

/** The standings, with how each seat did in the hand just finished. */
export function HandResults({ view, mark }: { view: TableView; mark?: Mark }) {
  const places = placesAt(view).map((place) => ({
    ...place,
    detail: (
      <>
        {mark?.(place.seat)}
        <Result view={view} seat={place.seat} />
      </>
    ),
  }));
  return (
    <div
      class="hand-results"
      style={{ "--digits": Math.max(...view.totals.map((total) => String(total).length)) }}
    >
      <p class="hand-headings" aria-hidden="true">
        {view.doubled && view.points && <b>{say("Double points")}</b>}
        {headings(view).map((heading) => <span key={heading}>{heading}</span>)}
      </p>
      <Standings places={places} />
    </div>
  );
}

function whatFollows({ hand_number, hand_count, most_hands }: TableView): string {
  const left = hand_count - hand_number;
  return left > 0 ? sayCount("{count} hand to go", "{count} hands to go", left) : sayCount(
    "Level at the top: {count} last play-off hand",
    "Level at the top: up to {count} play-off hands",
    most_hands - hand_number,
  );
}

/** Who made their bid and what it scored. Its children are the buttons, the main one first. */
export function HandSummary({ mark, children }: { mark?: Mark; children: ComponentChildren }) {
  const scene = useScene();
  return (
    <Summary
      title={verdict(scene)}
      detail={dotted(scene.view.helped && say("Played with help"), whatFollows(scene.view))}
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
