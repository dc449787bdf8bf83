import type { ComponentChildren } from "preact";
import type { TableView } from "../api/types.ts";
import { count, ordinal, score } from "../app/words.ts";
import { Suit } from "../cards/Suit.tsx";
import { Icon } from "../ui/Icon.tsx";
import { verdict } from "./commentary.ts";
import { HandResults } from "./HandSummary.tsx";
import { LastTrick } from "./LastTrick.tsx";
import { Summary } from "./Summary.tsx";
import { TableRace } from "./TableSheet.tsx";
import { useScene } from "./useScene.ts";
import "./GameOver.css";

const FLAKES = 36;
/** Multiples of this spread evenly without looking regular. */
const GOLDEN_RATIO = 0.618;

function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from(
        { length: FLAKES },
        (_, flake) => (
          <span key={flake} style={{ "--across": flake * GOLDEN_RATIO % 1, "--late": flake / FLAKES }}>
            <Suit suit={"SHCD"[flake % 4]} />
          </span>
        ),
      )}
    </div>
  );
}

function yourFinish({ seat, winners, ranks, totals, playoff }: TableView): string {
  const best = Math.max(...totals);
  if (seat === null || winners.includes(seat)) {
    return `With ${score(best)} points${playoff ? ", after a play-off" : ""}`;
  }
  const behind = best - totals[seat];
  return `You came ${ordinal(ranks[seat])}, ${
    behind ? `${count(behind, "point")} behind` : "after a play-off"
  }`;
}

/** The end of a game. Its children are the buttons, the main one first. */
export function GameOver({ children }: { children: ComponentChildren }) {
  const scene = useScene();
  const { view } = scene;
  return (
    <>
      {(view.seat === null || view.winners.includes(view.seat)) && <Confetti />}
      <Summary
        title={`${verdict(scene)}!`}
        detail={`${view.ended_early ? "Ended early. " : ""}${yourFinish(view)}`}
        ornament={
          <span class="laurel">
            <Icon name="crown" />
          </span>
        }
        actions={
          <>
            {children}
            <LastTrick />
          </>
        }
      >
        <HandResults view={view} />
        <TableRace />
      </Summary>
    </>
  );
}
