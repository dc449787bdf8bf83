import type { Review, ReviewedHand } from "../api/types.ts";
import { Disclosure } from "../ui/Disclosure.tsx";
import { Accuracy } from "./Accuracy.tsx";
import { BidChances } from "./BidChances.tsx";
import { ChanceChart } from "./ChanceChart.tsx";
import { Decisions, moment, Verdict } from "./Decisions.tsx";
import "./Findings.css";

function Working({ hand: { status, progress } }: { hand: ReviewedHand }) {
  return (
    <label class="panel stack review-working">
      {status === "warming"
        ? "The coach is warming up. That can take a minute on the day a server is set up."
        : "The coach is going through your hand…"}
      <progress {...(status === "working" && { value: progress })} />
    </label>
  );
}

function Graded({ review }: { review: Review }) {
  const { summary, bids, decisions, costliest } = review;
  return (
    <div class="panels">
      <div class="stack">
        <section class="panel stack">
          <Accuracy review={review} />
          <p>{summary}</p>
        </section>
        {costliest && (
          <section class="panel stack">
            <h2>{moment(costliest)}: what was better</h2>
            <Verdict decision={costliest} />
          </section>
        )}
        <BidChances bids={bids} decision={decisions[0]} />
      </div>
      <div class="stack">
        <ChanceChart review={review} />
        <Disclosure title="Every choice you made">
          <p class="muted">
            Each figure is your chance of making your bid. “Sound” means about as good as the coach’s choice.
          </p>
          <Decisions decisions={decisions} />
        </Disclosure>
      </div>
    </div>
  );
}

/** What the coach made of a hand, or how far it has got. */
export function Findings({ hand }: { hand: ReviewedHand }) {
  return hand.review ? <Graded review={hand.review} /> : <Working hand={hand} />;
}
