import { api } from "../api/client.ts";
import type { Report as GameReport } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { dotted, ordinal } from "../app/words.ts";
import { useReady } from "../coach/useReady.ts";
import { Working } from "../coach/Working.tsx";
import { Button } from "../ui/Button.tsx";
import { Unanswered } from "../ui/Status.tsx";
import { Costly } from "./Costly.tsx";
import { Figures } from "./Figures.tsx";
import { Habit } from "./Habit.tsx";
import { HandBars, HandTable } from "./Hands.tsx";
import { GRADING } from "./words.ts";

const COSTLIEST = [say("Your costliest choice"), say("The second costliest"), say("The third costliest")];

interface Props {
  id: string;
  game: number;
  /** The address of a hand's review. */
  review: (hand: number) => string;
}

function result({ is_over, rank, players, hands }: GameReport): string {
  const made = hands.filter(({ bid, taken }) => bid === taken).length;
  return dotted(
    !is_over && say("The game so far"),
    is_over && rank !== null && say("{place} of {players}", { place: ordinal(rank), players }),
    sayCount("{made} of {count} bid made", "{made} of {count} bids made", hands.length, { made }),
  );
}

function Overview({ report }: { report: GameReport }) {
  const { usual, hands } = report;
  const helped = hands.filter(({ helped }) => helped).length;
  return (
    <section class="panel stack">
      <Figures {...report} />
      <p>
        {say("Each poor bid or card takes something off 100. Luck has no part in it.")}{" "}
        {usual !== null && say("Your other recent games average {usual}.", { usual })}
      </p>
      <HandBars hands={hands} />
      {helped > 0 && (
        <p class="muted">
          {sayCount(
            "{count} hand had a hint or a take-back, so it is left out of your progress.",
            "{count} hands had a hint or a take-back, so they are left out of your progress.",
            helped,
          )}
        </p>
      )}
    </section>
  );
}

function Ready({ report, review }: { report: GameReport } & Pick<Props, "review">) {
  const { costliest, habit, hands } = report;
  return (
    <>
      <p class="page-subtitle muted">{result(report)}</p>
      <div class="panels">
        <div class="stack">
          <Overview report={report} />
          <HandTable hands={hands} review={review} />
        </div>
        <div class="stack">
          {costliest.map((mistake, place) => (
            <Costly key={place} title={COSTLIEST[place]} mistake={mistake} review={review(mistake.hand)} />
          ))}
          {costliest.length === 0 && (
            <section class="panel stack">
              <h2>{say("Nothing to put right")}</h2>
              <p>{say("The coach found no choice of yours that was clearly worse than its own.")}</p>
            </section>
          )}
          {habit && (
            <section class="panel stack">
              <h2>{say("A habit in your recent games")}</h2>
              <Habit habit={habit} />
            </section>
          )}
          <Button href="/progress">{say("Your progress and practice")}</Button>
        </div>
      </div>
    </>
  );
}

/** How the reader played a whole game. */
export function Report({ id, game, review }: Props) {
  const ask = () => api.GET("/api/tables/{id}/games/{game}/report", { params: { path: { id, game } } });
  const { data, failure, retry } = useReady(ask, [id, game]);
  if (failure || !data) return <Unanswered failure={failure} retry={retry} />;
  return data.status === "ready"
    ? <Ready report={data} review={review} />
    : <Working state={data} doing={GRADING} />;
}
