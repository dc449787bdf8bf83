import clsx from "clsx";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Move } from "../api/types.ts";
import { easy } from "../app/easy.ts";
import { byKeyboard, rescueFocus } from "../app/focus.ts";
import { say } from "../app/messages.ts";
import { Card } from "../cards/Card.tsx";
import type { Scene } from "./scene.ts";
import { type Gesture, useDrag } from "./useDrag.ts";
import "./Hand.css";

const MOST_IN_A_ROW = 9;

interface Props {
  scene: Scene;
  /** The card last tapped. It is lifted, unless it cannot be played. */
  picked: string | null;
  suggested?: Move;
  onPick: (card: string | null) => void;
  onPlay: (card: string) => void;
}

/** Where a card sits if the hand is in one row and if it is in two. A card keeps its row all deal. */
function position(card: string, { hand, dealt }: Scene) {
  const rowOf = (card: string) => Number(dealt.indexOf(card) >= Math.floor(dealt.length / 2));
  const row = hand.filter((other) => rowOf(other) === rowOf(card));
  return {
    "--hand-place": hand.indexOf(card),
    "--hand-count": hand.length,
    "--row": rowOf(card),
    "--row-place": row.indexOf(card),
    "--row-count": row.length,
  };
}

interface CardProps extends Props {
  card: string;
  /** The hand is one stop for Tab, and the arrow keys move along it. */
  tabStop: boolean;
  onFocus: () => void;
}

function HeldCard({ card, scene, picked, suggested, tabStop, onFocus, onPick, onPlay }: CardProps) {
  const playable = scene.legal.includes(card);
  const barred = scene.phase === "playing" && scene.legal.length > 0 && !playable;
  const lifted = picked === card && !barred;
  const advised = suggested === card ? say("Suggested") : undefined;

  function onGesture(gesture: Gesture) {
    // The second half of a double click would land on the next card, and might lead it.
    if (gesture === "double-click") return;
    if (easy.value || gesture === "slip") onPick(card);
    else if (playable && (gesture !== "tap" || lifted)) onPlay(card);
    else onPick(lifted ? null : card);
  }

  return (
    <button
      type="button"
      class={clsx("held", playable && "held-playable", barred && "held-barred", advised && "held-suggested")}
      style={position(card, scene)}
      data-card={card}
      tabIndex={tabStop ? 0 : -1}
      aria-description={barred ? scene.view.why_not ?? undefined : advised}
      aria-pressed={lifted}
      onFocus={onFocus}
      {...useDrag(onGesture, !easy.value)}
    >
      <Card card={card} />
    </button>
  );
}

export function Hand(props: Props) {
  const { scene, onPick } = props;
  const { cards } = scene.view;
  const hand = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState("");
  const tabStop = [focused, ...scene.legal, ...scene.hand].find((card) => scene.hand.includes(String(card)));
  useLayoutEffect(() => {
    if (scene.phase === "playing") rescueFocus(hand.current!.querySelector<HTMLElement>("[tabindex='0']"));
  });
  // As the turn comes round, a keyboard player finds themselves on a card that they may play.
  useLayoutEffect(() => {
    if (!byKeyboard.peek() || !hand.current!.querySelector(".held-barred:focus")) return;
    hand.current!.querySelector<HTMLElement>(".held-playable")!.focus();
  }, [scene.legal.length > 0]);

  function onKeyDown(event: KeyboardEvent) {
    const held = [...hand.current!.querySelectorAll("button")];
    const at = held.indexOf(event.target as HTMLButtonElement);
    const moves: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    if (event.key === "Escape") onPick(null);
    if (!(event.key in moves)) return;
    held.at(moves[event.key] % held.length)?.focus();
    event.preventDefault();
  }

  return (
    <div
      class="hand"
      ref={hand}
      role="group"
      aria-label={say("Your hand")}
      data-repeats={easy.value ? undefined : ""}
      onKeyDown={onKeyDown}
    >
      <div class={clsx("hand-cards", cards > MOST_IN_A_ROW && "hand-long")} style={{ "--dealt": cards }}>
        {scene.hand.map((card) => (
          <HeldCard
            key={card}
            card={card}
            tabStop={card === tabStop}
            onFocus={() => setFocused(card)}
            {...props}
          />
        ))}
        {scene.faceDown && (
          <div class="held">
            <Card card={null} />
          </div>
        )}
      </div>
    </div>
  );
}
