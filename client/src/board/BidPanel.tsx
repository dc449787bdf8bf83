import clsx from "clsx";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Move } from "../api/types.ts";
import { rescueFocus } from "../app/focus.ts";
import { say } from "../app/messages.ts";
import { range } from "../app/range.ts";
import { Button } from "../ui/Button.tsx";
import { columns } from "../ui/columns.ts";
import { bidsSoFar, BLIND, streakAtStake } from "./commentary.ts";
import type { Scene } from "./scene.ts";
import "./BidPanel.css";

/** Reports numbers typed anywhere on the page. A digit joins the one before if they make a number up to `most`. */
function useTypedNumber(most: number, onNumber: (number: number) => void): void {
  const typed = useRef(0);
  useLayoutEffect(() => {
    function onKeyDown({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent) {
      if (repeat || key === "Shift") return;
      const isDigit = /^\d$/.test(key) &&
        !(ctrlKey || metaKey || altKey || document.querySelector("dialog[open]"));
      if (!isDigit) return void (typed.current = 0);
      const joined = 10 * typed.current + Number(key);
      typed.current = joined <= most ? joined : Number(key);
      onNumber(typed.current);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}

interface Props {
  scene: Scene;
  suggested?: Move;
  onBid: (bid: number) => void;
}

export function BidPanel({ scene, suggested, onBid }: Props) {
  const { cards, blind, barred_bid: barred } = scene.view;
  const [picked, setPicked] = useState<number | null>(null);
  const wanted = picked ?? suggested;
  const chosen = typeof wanted === "number" && scene.legal.includes(wanted) ? wanted : null;
  const form = useRef<HTMLFormElement>(null);
  const id = useId();
  const bids = range(0, cards);
  const streak = streakAtStake(scene);
  useLayoutEffect(() => rescueFocus(form.current!.querySelector<HTMLElement>("input:enabled")), []);
  useTypedNumber(cards, (bid) => {
    setPicked(bid);
    form.current!.querySelectorAll("input")[bid]?.focus();
  });

  function submit(event: Event) {
    event.preventDefault();
    if (chosen !== null) onBid(chosen);
  }

  return (
    <form ref={form} class="bid-panel" onSubmit={submit}>
      <div class="bid-heading">
        <h2 id={id}>{say("Your bid")}</h2>
        <p>{bidsSoFar(scene)}</p>
      </div>
      <div
        class="bid-options"
        role="radiogroup"
        aria-labelledby={id}
        style={{ "--roomy": columns(bids.length, 6), "--tight": columns(bids.length, 9) }}
      >
        {bids.map((bid) => (
          <label key={bid} class={clsx(bid === suggested && "bid-suggested")}>
            <input
              class="covering"
              type="radio"
              name={id}
              checked={bid === chosen}
              disabled={!scene.legal.includes(bid)}
              aria-description={bid === suggested ? say("Suggested") : undefined}
              onChange={() => setPicked(bid)}
            />
            {bid}
          </label>
        ))}
      </div>
      {blind && <p>{BLIND}</p>}
      {streak && <p>{streak}</p>}
      {barred !== null && (
        <p>{say("Not {bid}: the bids may not add up to {cards}.", { bid: barred, cards })}</p>
      )}
      <Button kind="main" submit disabled={chosen === null}>
        {chosen === null ? say("Pick a number") : say("Bid {bid}", { bid: chosen })}
      </Button>
    </form>
  );
}
