import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import type { TableView } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { dotted, ordinal, score } from "../app/words.ts";
import { verdict } from "../board/commentary.ts";
import { LastTrick } from "../board/LastTrick.tsx";
import type { Scene } from "../board/scene.ts";
import { useSuddenButtons } from "../board/Summary.tsx";
import { useScene } from "../board/useScene.ts";
import { Confetti } from "../sheet/Celebration.tsx";
import { Podium, splitAtPodium } from "../sheet/Podium.tsx";
import { sharedGame } from "../sheet/sharedGame.ts";
import { Standings } from "../sheet/Standings.tsx";
import { WhoPlayed } from "../sheet/WhoPlayed.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { ShareResult } from "../ui/ShareResult.tsx";
import { HandResults, placesAt } from "./HandSummary.tsx";
import { OnYou } from "./OnYou.tsx";
import { ReviewLink } from "./ReviewLink.tsx";
import { useScoredHands } from "./TableSheet.tsx";
import "./GameOver.css";

/** More winners' names than this would leave the podium no room. */
const MOST_NAMED = 2;

function headline(scene: Scene): string {
  const sharing = scene.view.winners.length;
  if (sharing > MOST_NAMED) {
    return sayCount("{count} player shares the win!", "{count} players share the win!", sharing);
  }
  return sharing ? say("{result}!", { result: verdict(scene) }) : verdict(scene);
}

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

/** Opens the hand that ended the game. Its children are further buttons for that dialog. */
export function LastHand({ children }: { children?: ComponentChildren }) {
  const { view } = useScene();
  const [open, setOpen] = useState(false);
  // Among friends a review opens over the table, and its way back should lead there.
  useEffect(() => setOpen(false), [useLocation().url]);
  const title = say("The last hand");
  if (!view.points) return null;
  return (
    <>
      <Button kind="quiet" onClick={() => setOpen(true)}>{title}</Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <HandResults view={view} />
          <div class="finale-quiet">
            <ReviewLink />
            <LastTrick />
            {children}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The room that is kept for what follows the scores, in their lines. */
const LINES_BELOW = 3;

interface Props {
  /** Follows the scores. */
  below?: ComponentChildren;
  /** The one thing to do next. */
  main?: ComponentChildren;
  /** Quiet buttons, for under that. */
  children?: ComponentChildren;
}

/** The end of a game. What arrives late has its room kept or comes last, and the buttons stay put. */
export function GameOver({ below, main, children }: Props) {
  const scene = useScene();
  const { view } = scene;
  const hands = useScoredHands();
  const buttons = useSuddenButtons();
  const decided = view.winners.length > 0;
  const celebrating = view.is_member ? view.winners.some((seat) => seat === view.seat) : decided;
  const [podium, rest] = decided ? splitAtPodium(placesAt(view)) : [[], placesAt(view)];
  return (
    <section class="finale" style={{ "--lines": rest.length + (below ? LINES_BELOW : 0) }} {...buttons}>
      {celebrating && <Confetti />}
      <div class="finale-felt">
        <div class="finale-heading">
          <h2>{headline(scene)}</h2>
          <p>{dotted(view.ended_early && say("Ended early"), yourFinish(view))}</p>
        </div>
        {decided && (
          <div class="finale-stage">
            <Podium places={podium} />
          </div>
        )}
        {decided && view.among_friends && children && <ShareResult result={sharedGame(placesAt(view))} />}
      </div>
      <div class="finale-paper">
        <div class="finale-body stack" role="group" aria-label={say("Results")} tabIndex={0}>
          {rest.length > 0 && <Standings places={rest} />}
          {below}
          <WhoPlayed {...hands.sheet} />
        </div>
        {children && (
          <div class="finale-actions stack">
            {decided && (view.seat !== null || view.played_hand) && <OnYou view={view} />}
            {main}
            <div class="finale-quiet">
              {children}
              <Button kind="quiet" href="/">{say("Home")}</Button>
            </div>
          </div>
        )}
      </div>
    </section>
  );
}
