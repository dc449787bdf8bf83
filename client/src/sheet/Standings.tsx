import clsx from "clsx";
import type { ComponentChildren } from "preact";
import type { FaceName } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { ordinal, score } from "../app/words.ts";
import { Face } from "../cards/Face.tsx";
import { WholeName } from "../cards/Name.tsx";
import "./Standings.css";

export interface Place {
  name: string;
  /** Gives the face its colour. */
  seat: number;
  /** A computer's. */
  level?: string | null;
  face?: FaceName | null;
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
      {[...places].sort((a, b) => a.rank - b.rank).map((
        { name, seat, level, face, rank, total, you, detail },
      ) => (
        <li key={name} class={clsx(you && "standings-you")}>
          {!allLevel && <span class="standings-rank muted">{ordinal(rank)}</span>}
          <Face seat={seat} name={name} computer={Boolean(level)} face={face} />
          <WholeName name={you ? say("You") : name} />
          {detail && <span class="standings-detail">{detail}</span>}
          <b>{score(total)}</b>
        </li>
      ))}
    </ol>
  );
}
