import { useLocation, useRoute } from "preact-iso";
import { useState } from "preact/hooks";
import { answer, api, Refusal } from "../api/client.ts";
import type { Review, ReviewedHand } from "../api/types.ts";
import { howItWent } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Disclosure } from "../ui/Disclosure.tsx";
import { Page } from "../ui/Page.tsx";
import { Loading, Problem, ProblemPage } from "../ui/Status.tsx";
import { Accuracy } from "./Accuracy.tsx";
import { BidChances } from "./BidChances.tsx";
import { ChanceChart } from "./ChanceChart.tsx";
import { Decisions, moment, Verdict } from "./Decisions.tsx";
import { Replay } from "./Replay.tsx";
import { useReview } from "./useReview.ts";
import "./ReviewScreen.css";

export function Working({ hand: { status, progress } }: { hand: ReviewedHand }) {
  return (
    <label class="panel stack review-working">
      {status === "warming"
        ? "The coach is warming up. That can take a minute on the day a server is set up."
        : "The coach is going through your hand…"}
      <progress {...(status === "working" && { value: progress })} />
    </label>
  );
}

export function Findings({ review }: { review: Review }) {
  const { summary, bids, decisions, costliest } = review;
  return (
    <div class="review">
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
            Each figure is your chance of making your bid. “Sound” means about as good as the coach’s choice,
            once its effect on the other players is counted.
          </p>
          <Decisions decisions={decisions} />
        </Disclosure>
      </div>
    </div>
  );
}

export default function ReviewScreen() {
  const { params } = useRoute();
  const { route } = useLocation();
  const path = { id: params.id, game: Number(params.game), hand: Number(params.hand) };
  const { data: hand, failure, reload } = useReview(path.id, path.game, path.hand);
  const [replaying, setReplaying] = useState(false);
  const problem = failure &&
    { message: failure.message, retry: failure instanceof Refusal ? undefined : reload };
  if (!hand) return problem ? <ProblemPage title="No review" {...problem} /> : <Loading />;

  async function playAgain() {
    const again = api.POST("/api/tables/{id}/games/{game}/hands/{hand}/again", { params: { path } });
    route(`/table/${(await answer(again)).id}`);
  }

  const which = hand.day ? "the Daily Deal" : hand.playoff ? "the play-off" : `hand ${path.hand}`;
  return (
    <Page
      title={howItWent(hand.bids[hand.seat]!, hand.taken[hand.seat])}
      back={hand.at_table ? `/table/${path.id}` : `/games/${path.id}/${path.game}`}
      wide
    >
      <p class="muted review-subject">The coach’s review of {which}</p>
      {problem
        ? <Problem {...problem} />
        : hand.review
        ? <Findings review={hand.review} />
        : <Working hand={hand} />}
      <div class="review-actions">
        {hand.replayable && <Button kind="main" onClick={playAgain}>Play this hand again</Button>}
        <Button onClick={() => setReplaying(true)}>See everyone’s cards</Button>
      </div>
      {replaying && (
        <Dialog title="Everyone’s cards" onClose={() => setReplaying(false)}>
          <Replay hand={hand} />
        </Dialog>
      )}
    </Page>
  );
}
