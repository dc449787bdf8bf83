import { api } from "../api/client.ts";
import { phoneOnly } from "../api/onPhone.ts";
import type { Report as GameReport } from "../api/types.ts";
import type { Answer } from "../api/useAnswer.ts";
import { useReady } from "../api/useReady.ts";
import { say, sayCount } from "../app/messages.ts";
import { dotted, LEVEL_NAMES, ordinal } from "../app/words.ts";
import { Working } from "../coach/Working.tsx";
import { MenuButton } from "../ui/Button.tsx";
import { Unanswered } from "../ui/Status.tsx";
import { Costly } from "./Costly.tsx";
import { Practise } from "./Habit.tsx";
import { HandBars, HandList } from "./Hands.tsx";
import { Headline } from "./Headline.tsx";
import { costlierHalf, GRADING } from "./words.ts";

const COSTLIER = { bids: say("Your bids cost you most."), cards: say("Your card play cost you most.") };

/** The address of a hand's review. */
type Review = (hand: number) => string;

export function useReport(id: string, game: number): Answer<GameReport> {
  const ask = () => api.GET("/api/tables/{id}/games/{game}/report", { params: { path: { id, game } } });
  return useReady(ask, [id, game]);
}

export function result({ is_over, rank, players, hands }: GameReport): string {
  const made = hands.filter(({ bid, taken }) => bid === taken).length;
  return dotted(
    !is_over && say("The game so far"),
    is_over && rank !== null && say("{place} of {players}", { place: ordinal(rank), players }),
    sayCount("{made} of {count} bid made", "{made} of {count} bids made", hands.length, { made }),
  );
}

function comparison({ played_like }: GameReport): string {
  return played_like
    ? say("In this game you chose about as well as {level}.", { level: LEVEL_NAMES[played_like] })
    : say("Faultless play gets 100, whatever the luck.");
}

/** For the felt. */
export function Overview({ report }: { report: GameReport }) {
  const half = costlierHalf(report);
  const detail = [comparison(report), half && COSTLIER[half]].join(" ");
  return (
    <Headline figure={report.accuracy} title={say("Your accuracy")} detail={detail}>
      {report.hands.length > 1 && <HandBars hands={report.hands} />}
    </Headline>
  );
}

/** What there is to learn from a game, or how far the coach has got with it. */
export function Lessons({ asked, review }: { asked: Answer<GameReport>; review: Review }) {
  const { data: report, failure, retry } = asked;
  if (failure || !report) return <Unanswered failure={failure} retry={retry} />;
  if (report.status !== "ready") return <Working state={report} doing={GRADING} />;
  const { costliest, habit, hands } = report;
  const helped = hands.filter(({ helped }) => helped).length;
  return (
    <>
      {costliest.length ? <Costly mistakes={costliest} review={review} /> : (
        <section class="panel stack">
          <h2>{say("Nothing to put right")}</h2>
          <p>{say("The coach found no choice of yours that was clearly worse than its own.")}</p>
        </section>
      )}
      <div class="stack">
        {habit && !phoneOnly.value && (
          <MenuButton
            href={`/practice/${habit.id}`}
            title={habit.title}
            detail={say("A habit in your recent games")}
            note={<Practise />}
          />
        )}
        <HandList hands={hands} review={review} />
        {helped > 0 && (
          <p class="muted">
            {sayCount(
              "{count} hand had a hint or a take-back, so it is left out of your progress.",
              "{count} hands had a hint or a take-back, so they are left out of your progress.",
              helped,
            )}
          </p>
        )}
      </div>
    </>
  );
}

/** How the reader played a whole game, for a dialog. */
export function Report({ id, game, review }: { id: string; game: number; review: Review }) {
  const asked = useReport(id, game);
  return (
    <>
      {asked.data?.status === "ready" && (
        <div class="panel on-felt">
          <Overview report={asked.data} />
        </div>
      )}
      <Lessons asked={asked} review={review} />
    </>
  );
}
