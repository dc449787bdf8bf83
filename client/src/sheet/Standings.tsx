import clsx from "clsx";
import type { ComponentChildren } from "preact";
import { ordinal, score } from "../app/words.ts";
import "./Standings.css";

export interface Place {
  name: string;
  rank: number;
  total: number;
  you: boolean;
  /** Shown between the name and the total. */
  detail?: ComponentChildren;
}

/** The players from first to last. */
export function Standings({ places }: { places: Place[] }) {
  const allLevel = places.every(({ rank }) => rank === 1);
  return (
    <ol class="standings">
      {[...places].sort((a, b) => a.rank - b.rank).map(({ name, rank, total, you, detail }) => (
        <li key={name} class={clsx(you && "standings-you")}>
          {!allLevel && <span class="standings-rank muted">{ordinal(rank)}</span>}
          <bdi class="clipped">{you ? "You" : name}</bdi>
          {detail && <span class="standings-detail">{detail}</span>}
          <b>{score(total)}</b>
        </li>
      ))}
    </ol>
  );
}
