import clsx from "clsx";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Move } from "../api/types.ts";
import { easy } from "../app/easy.ts";
import { byKeyboard } from "../app/focus.ts";
import { say } from "../app/messages.ts";
import { useMedia } from "../app/useMedia.ts";
import { cardName, theCard } from "../cards/cards.ts";
import { Button } from "../ui/Button.tsx";
import { BidPanel } from "./BidPanel.tsx";
import { advice, headline } from "./commentary.ts";
import { launch } from "./flight.ts";
import { Hand } from "./Hand.tsx";
import { LastTrick } from "./LastTrick.tsx";
import { isLoneHand, type Scene } from "./scene.ts";
import { Seat } from "./Seat.tsx";
import { hush, speak } from "./voice.ts";
import { Tool } from "./Tool.tsx";
import { useTakeBack } from "./useTakeBack.tsx";
import "./Dock.css";

/** As in Board.css. */
const WIDE_SCREEN = "(min-width: 1024px) and (min-height: 544px) and (orientation: landscape)";

function Prompt({ scene, picked }: { scene: Scene; picked: string | null }) {
  return (
    <div class={clsx("prompt", scene.legal.length > 0 && "prompt-your-turn")}>
      <p class="prompt-headline clipped">{headline(scene)}</p>
      <p class="prompt-advice" aria-live="polite">
        {advice(scene, picked, byKeyboard.value)}
      </p>
    </div>
  );
}

interface Props {
  scene: Scene;
  suggested?: Move;
  actions?: ComponentChildren;
  seatExtra?: (seat: number) => ComponentChildren;
  onMove: (move: Move) => void;
  onTakeBack?: () => Promise<void>;
}

/** The viewer's side of the table: their seat, their cards, and what they are asked for. */
export function Dock({ scene, actions, seatExtra, onMove, onTakeBack, ...props }: Props) {
  const { view, legal, players, phase, hand } = scene;
  const [tapped, setTapped] = useState<string | null>(null);
  const besideHand = useMedia(WIDE_SCREEN);
  const picked = tapped && hand.includes(tapped) ? tapped : null;
  // The server may be a trick ahead of the screen.
  const suggested = legal.length ? props.suggested : undefined;
  const [takeBack, takingBack] = useTakeBack(() => {
    pick(null);
    return onTakeBack?.();
  });

  function pick(card: string | null) {
    setTapped(card);
    if (!card) return;
    hush();
    speak(cardName(card));
  }

  function play(card: string) {
    launch(card);
    setTapped(null);
    onMove(card);
  }

  function asking() {
    if (legal.length && phase === "bidding") {
      return <BidPanel scene={scene} suggested={suggested} onBid={onMove} />;
    }
    if (!easy.value || !picked || !legal.includes(picked)) return <Prompt scene={scene} picked={picked} />;
    return (
      <Button kind="main" class="play-button" onClick={() => play(picked)}>
        {say("Play {card}", { card: theCard(picked) })}
      </Button>
    );
  }

  return (
    <>
      {view.seat !== null && (
        <Seat
          player={players[view.seat]}
          scene={scene}
          shape={besideHand ? "column" : "row"}
          backs
          total={!isLoneHand(view)}
          class="own-seat"
        >
          {seatExtra?.(view.seat)}
        </Seat>
      )}
      <div class="tools">
        <LastTrick tool />
        {onTakeBack && (
          <Tool icon="undo" disabled={!view.can_take_back} onClick={takeBack}>{say("Take back")}</Tool>
        )}
        {actions}
        {takingBack}
      </div>
      {view.seat !== null && (
        <Hand scene={scene} picked={picked} suggested={suggested} onPick={pick} onPlay={play} />
      )}
      {asking()}
    </>
  );
}
