import { useLocation, useRoute } from "preact-iso";
import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import { cameFrom } from "../app/history.ts";
import { howItWent } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Page } from "../ui/Page.tsx";
import { Loading, Problem, ProblemPage } from "../ui/Status.tsx";
import { Findings } from "./Findings.tsx";
import { Replay } from "./Replay.tsx";
import { useReview } from "./useReview.ts";
import "./ReviewScreen.css";

export default function ReviewScreen() {
  const { params } = useRoute();
  const { route } = useLocation();
  const path = { id: params.id, game: Number(params.game), hand: Number(params.hand) };
  const { data: hand, failure, retry } = useReview(path.id, path.game, path.hand);
  const [replaying, setReplaying] = useState(false);
  const problem = failure &&
    { message: failure.message, retry };
  if (!hand) return problem ? <ProblemPage title="No review" {...problem} /> : <Loading />;

  async function playAgain() {
    const again = api.POST("/api/tables/{id}/games/{game}/hands/{hand}/again", { params: { path } });
    route(`/table/${(await answer(again)).id}`);
  }

  const result = /^\/(daily|games\/)/.test(cameFrom() ?? "") && cameFrom();
  const which = hand.day ? "the Daily Deal" : hand.playoff ? "the play-off" : `hand ${path.hand}`;
  return (
    <Page
      title={howItWent(hand.bids[hand.seat]!, hand.taken[hand.seat])}
      back={result || (hand.at_table ? `/table/${path.id}` : `/games/${path.id}/${path.game}`)}
      wide
    >
      <p class="muted review-subject">The coach’s review of {which}</p>
      {problem ? <Problem {...problem} /> : <Findings hand={hand} />}
      <div class="review-actions row">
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
