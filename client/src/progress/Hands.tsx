import clsx from "clsx";
import type { ReportedHand } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { dotted } from "../app/words.ts";
import { MenuButton } from "../ui/Button.tsx";
import { Disclosure } from "../ui/Disclosure.tsx";
import "./Hands.css";

/** More bars than this are too narrow for their figures. */
const MOST_LABELLED = 15;

/** Each hand's accuracy, for the eye only: the list says the same. */
export function HandBars({ hands }: { hands: ReportedHand[] }) {
  return (
    <div class={clsx("hand-bars", hands.length > MOST_LABELLED && "hand-bars-many")} aria-hidden="true">
      <small>{say("Hand by hand")}</small>
      {hands.map(({ number, accuracy }) => (
        <span key={number}>
          <i style={{ "--accuracy": accuracy }} />
          <small>{number}</small>
        </span>
      ))}
    </div>
  );
}

export function HandList({ hands, review }: { hands: ReportedHand[]; review: (hand: number) => string }) {
  return (
    <Disclosure title={say("Review any hand")}>
      <div class="menu">
        {hands.map(({ number, bid, taken, helped, accuracy }) => (
          <MenuButton
            key={number}
            href={review(number)}
            title={say("Hand {number}", { number })}
            detail={dotted(say("bid {bid}, took {taken}", { bid, taken }), helped && say("helped"))}
            note={say("{accuracy} of 100", { accuracy })}
          />
        ))}
      </div>
    </Disclosure>
  );
}
