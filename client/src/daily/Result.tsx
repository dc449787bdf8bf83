import { useState } from "preact/hooks";
import type { DailyResult, ReviewedHand } from "../api/types.ts";
import type { Answer } from "../api/useAnswer.ts";
import { useAddress } from "../api/useMe.ts";
import { say, sayAs, sayCount } from "../app/messages.ts";
import { reviewPath } from "../app/paths.ts";
import { gameTitle } from "../app/title.ts";
import { howItWent } from "../app/words.ts";
import { Accuracy } from "../coach/Accuracy.tsx";
import { useReview } from "../coach/useReview.ts";
import { MenuButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Share } from "../ui/Share.tsx";
import { Loading, Problem } from "../ui/Status.tsx";
import { BidChart } from "./BidChart.tsx";
import { type Day, DayPage } from "./DayPage.tsx";
import { dayPath } from "./days.ts";
import { Par } from "./Par.tsx";
import { hasRivals, resultToShare, standing, strip, verdicts } from "./results.ts";
import { dealName } from "./words.ts";
import "./Result.css";

const MARKS = { best: "check", fine: "check", slip: "minus", mistake: "close" } as const;

function Grade({ hand }: { hand: Answer<ReviewedHand> }) {
  if (hand.failure) return <Problem message={hand.failure.message} retry={hand.retry} />;
  const review = hand.data?.review;
  if (!review) return <Loading>{say("The coach is going through your hand…")}</Loading>;
  return (
    <>
      <Accuracy review={review} />
      <p class="result-squares" aria-hidden="true">
        {verdicts(review.decisions).map((verdict, trick) => (
          <span key={trick}>
            <i class={`result-${verdict ?? "forced"}`}>{verdict && <Icon name={MARKS[verdict]} />}</i>
            {trick || sayAs("noun", "Bid")}
          </span>
        ))}
      </p>
      <p class="result-summary">{review.summary}</p>
    </>
  );
}

/** A finished hand: how well it was played, how it came out, and a way to pass that on. */
export function Result({ calendar, day, result }: Day & { result: DailyResult }) {
  const { score, practice, table } = result;
  const [comparing, setComparing] = useState(false);
  const hand = useReview(table, 1, 1);
  const address = useAddress();
  const [review, isToday] = [hand.data?.review, day === calendar.today];
  const shared = [
    `${gameTitle} ${dealName(calendar, day)}`,
    resultToShare(score, review, isToday ? calendar.streak : 0),
    review && strip(review.decisions),
    address + dayPath(day),
  ].filter(Boolean).join("\n");
  return (
    <DayPage
      calendar={calendar}
      day={day}
      hero={
        <>
          <div class="result-grade">
            <Grade hand={hand} />
          </div>
          <p class="result-note muted">
            {practice
              ? say("This was practice, and does not count.")
              : say("Like any daily puzzle, it rests on honour.")}
          </p>
        </>
      }
      footer={!practice && <Share text={address ? shared : ""} what="result" main unseen />}
    >
      <div class="menu">
        <MenuButton
          title={howItWent(score.bid, score.taken)}
          detail={standing(result, isToday)}
          note={sayCount("{count} point", "{count} points", score.points)}
          onClick={() => setComparing(true)}
        />
        <MenuButton href={reviewPath(table, 1, 1)} title={say("See the full review")} />
      </div>
      {comparing && (
        <Dialog title={say("How you compare")} onClose={() => setComparing(false)}>
          {hasRivals(result) && <BidChart {...result} />}
          <Par {...result} />
        </Dialog>
      )}
    </DayPage>
  );
}
