import { useRoute } from "preact-iso";
import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { ReviewedHand } from "../api/types.ts";
import { cameFrom, useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { sheetPath, tablePath } from "../app/paths.ts";
import { howItWent } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Page } from "../ui/Page.tsx";
import { Problem, UnansweredPage } from "../ui/Status.tsx";
import { Findings } from "./Findings.tsx";
import { Replay } from "./Replay.tsx";
import { useReview } from "./useReview.ts";
import "./ReviewScreen.css";

function subject({ day, playoff }: ReviewedHand, number: number): string {
  if (day) return say("The coach’s review of the Daily Deal");
  if (playoff) return say("The coach’s review of the play-off");
  return say("The coach’s review of hand {number}", { number });
}

export default function ReviewScreen() {
  const { params } = useRoute();
  const navigate = useNavigate();
  const path = { id: params.id, game: Number(params.game), hand: Number(params.hand) };
  const { data: hand, failure, retry } = useReview(path.id, path.game, path.hand);
  const [replaying, setReplaying] = useState(false);
  if (!hand) return <UnansweredPage title={say("No review")} failure={failure} retry={retry} />;

  async function playAgain() {
    const again = api.POST("/api/tables/{id}/games/{game}/hands/{hand}/again", { params: { path } });
    const { id } = await answer(again);
    navigate(tablePath(id));
  }

  const itsGame = hand.at_table ? tablePath(path.id) : sheetPath(path.id, path.game);
  const cameFromResult = ["/daily", "/games/", "/report/", "/matches/"].some((start) =>
    cameFrom()?.startsWith(start)
  );
  const actions = (
    <div class="review-actions">
      <Button onClick={() => setReplaying(true)}>{say("See everyone’s cards")}</Button>
      <Button kind="main" onClick={playAgain}>{say("Play this hand again")}</Button>
    </div>
  );
  return (
    <Page
      title={howItWent(hand.bids[hand.seat]!, hand.taken[hand.seat])}
      subtitle={subject(hand, path.hand)}
      back={cameFromResult ? cameFrom() : itsGame}
      footer={actions}
      wide
    >
      {failure ? <Problem message={failure.message} retry={retry} /> : <Findings hand={hand} />}
      {replaying && (
        <Dialog title={say("Everyone’s cards")} onClose={() => setReplaying(false)}>
          <Replay hand={hand} />
        </Dialog>
      )}
    </Page>
  );
}
