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
  return (
    <ol class="standings">
      {[...places].sort((a, b) => a.rank - b.rank).map(({ name, rank, total, you, detail }) => (
        <li key={name} class={clsx(you && "standings-you")}>
          <span class="muted">{ordinal(rank)}</span>
          <bdi class="clipped">{you ? "You" : name}</bdi>
          {detail}
          <b>{score(total)}</b>
        </li>
      ))}
    </ol>
  );
}
