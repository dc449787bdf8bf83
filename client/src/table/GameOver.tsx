import type { ComponentChildren } from "preact";
import type { TableView } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { dotted, ordinal, score } from "../app/words.ts";
import { verdict } from "../board/commentary.ts";
import { LastTrick } from "../board/LastTrick.tsx";
import { Summary } from "../board/Summary.tsx";
import { useScene } from "../board/useScene.ts";
import { Confetti, Laurel } from "../sheet/Celebration.tsx";
import { KeyOffer } from "../ui/KeyOffer.tsx";
import { HandResults } from "./HandSummary.tsx";
import { TablePlayers, TableRace } from "./TableSheet.tsx";
import "./GameOver.css";

function yourFinish({ seat, winners, ranks, totals, playoff }: TableView): string {
  if (!winners.length) return say("No hand was finished");
  const best = Math.max(...totals);
  if (seat === null || winners.includes(seat)) {
    const [count, points] = [Math.abs(best), score(best)];
    return playoff
      ? sayCount("With {points} point, after a play-off", "With {points} points, after a play-off", count, {
        points,
      })
      : sayCount("With {points} point", "With {points} points", count, { points });
  }
  const [place, behind] = [ordinal(ranks[seat]), best - totals[seat]];
  return behind
    ? sayCount("You came {place}, {count} point behind", "You came {place}, {count} points behind", behind, {
      place,
    })
    : say("You came {place}, after a play-off", { place });
}

/** The end of a game. Its children are the buttons, the main one first. `below` follows the scores. */
export function GameOver({ below, children }: { below?: ComponentChildren; children?: ComponentChildren }) {
  const scene = useScene();
  const { view } = scene;
  const celebrating = view.is_member
    ? view.winners.some((seat) => seat === view.seat)
    : view.winners.length > 0;
  return (
    <>
      {celebrating && <Confetti />}
      <Summary
        title={view.winners.length ? say("{result}!", { result: verdict(scene) }) : verdict(scene)}
        detail={dotted(view.ended_early && say("Ended early"), yourFinish(view))}
        ornament={view.winners.length > 0 && <Laurel />}
        actions={children}
      >
        <HandResults view={view} />
        {view.among_friends && <TablePlayers />}
        {view.is_member && <KeyOffer />}
        {below}
        <LastTrick />
        <TableRace />
      </Summary>
    </>
  );
}
