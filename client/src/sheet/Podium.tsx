import clsx from "clsx";
import { say } from "../app/messages.ts";
import { ordinal, score } from "../app/words.ts";
import { Face } from "../cards/Face.tsx";
import { WholeName } from "../cards/Name.tsx";
import { Icon } from "../ui/Icon.tsx";
import type { Place } from "./Standings.tsx";
import "./Podium.css";

const STEPS = 3;

/** Those on the podium, and the rest. Of those who are level, the reader comes first. */
export function splitAtPodium(places: Place[]): [Place[], Place[]] {
  const ranked = places.toSorted((a, b) => a.rank - b.rank || Number(b.you) - Number(a.you));
  return [ranked.slice(0, STEPS), ranked.slice(STEPS)];
}

/** The first three, for the felt. Those who are level stand equally high. */
export function Podium({ places }: { places: Place[] }) {
  return (
    <ol class="podium">
      {places.map(({ name, seat, level, face, rank, total, you }) => (
        <li key={seat} class={clsx(rank === 1 && "podium-first")} style={{ "--rank": rank }}>
          {rank === 1 && <Icon name="crown" />}
          <Face seat={seat} name={name} computer={Boolean(level)} face={face} />
          <WholeName name={you ? say("You") : name} />
          <span class="podium-step">
            <b>{score(total)}</b> {ordinal(rank)}
          </span>
        </li>
      ))}
    </ol>
  );
}
