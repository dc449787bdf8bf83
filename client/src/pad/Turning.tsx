import { useLayoutEffect, useRef } from "preact/hooks";
import { rescueFocus } from "../app/focus.ts";
import { say } from "../app/messages.ts";
import { listed } from "../app/words.ts";
import { suitName } from "../cards/cards.ts";
import { Suit } from "../cards/Suit.tsx";
import { Dock } from "./Dock.tsx";
import type { Hand } from "./hand.ts";
import { LatestEntry } from "./LatestEntry.tsx";
import { Players } from "./Players.tsx";
import { usePad } from "./usePad.ts";
import "./Keypad.css";

const SUITS = ["S", "H", "D", "C"] as const;

/** Takes the suit of the turned card, in a hand that it may double. */
export function Turning({ hand, onDone }: { hand: Hand; onDone: () => void }) {
  const { game, write } = usePad();
  const keys = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => rescueFocus(keys.current!.querySelector("button")), []);

  function choose(suit: typeof SUITS[number]) {
    if (suit !== hand.turned) write({ what: "turns", hand: hand.number, suit });
    onDone();
  }

  const title = say("Which suit was turned up?");
  const suits = listed(SUITS.filter((suit) => game.rules.double!.includes(suit)).map(suitName));
  return (
    <>
      <Players hand={hand} />
      <LatestEntry />
      <Dock title={title} detail={say("Points count double in {suits}", { suits })}>
        <div ref={keys} class="keypad" role="group" aria-label={title} style={{ "--columns": SUITS.length }}>
          {SUITS.map((suit) => (
            <button
              key={suit}
              type="button"
              aria-label={suitName(suit)}
              onClick={() => choose(suit)}
            >
              <Suit suit={suit} />
            </button>
          ))}
        </div>
      </Dock>
    </>
  );
}
