import { api } from "../api/client.ts";
import type { Change, ProgressPage } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { useReady } from "../coach/useReady.ts";
import { Working } from "../coach/Working.tsx";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Unanswered } from "../ui/Status.tsx";
import { AccuracyChart } from "./AccuracyChart.tsx";
import { Figures } from "./Figures.tsx";
import { Habit } from "./Habit.tsx";
import { reportBehind } from "./paths.ts";
import { GamesTable, ResultsTable } from "./Tables.tsx";
import { GRADING } from "./words.ts";

/** More than this at once would only discourage. */
const MOST_HABITS = 3;
/** The server counts no further. */
const MOST_UNSOLVED = 50;

function practiceOffer(unsolved = 0): string {
  if (unsolved >= MOST_UNSOLVED) return say("Five choices, starting with your own mistakes");
  if (unsolved === 0) return say("Five choices, each with its answer");
  return sayCount(
    "{count} of your own mistakes to put right",
    "{count} of your own mistakes to put right",
    unsolved,
  );
}

function change({ games, first, latest }: Change): string {
  return say("Your first {games} games averaged {first}, and your last {games} averaged {latest}.", {
    games,
    first,
    latest,
  });
}

function Accuracy({ page }: { page: ProgressPage }) {
  const { games, hands } = page;
  return (
    <section class="panel stack">
      <Figures {...page} />
      {page.change && <p>{change(page.change)}</p>}
      {games.length > 1
        ? <AccuracyChart games={games} />
        : <p>{say("After your next game, a chart here will show how you are getting on.")}</p>}
      <p class="muted">
        {sayCount("From your last {count} hand.", "From your last {count} hands.", hands)}{" "}
        {say("Hands with a hint or a take-back are left out.")}
      </p>
    </section>
  );
}

function noHabits({ hands_needed }: ProgressPage): string {
  return hands_needed
    ? sayCount(
      "It is too soon to tell a habit from chance. The coach will look after {count} more hand.",
      "It is too soon to tell a habit from chance. The coach will look after {count} more hands.",
      hands_needed,
    )
    : say(
      "No kind of mistake comes up more often than chance could explain. The coach keeps looking as you play.",
    );
}

function Habits({ page }: { page: ProgressPage }) {
  const habits = page.habits.slice(0, MOST_HABITS);
  return (
    <section class="panel stack">
      <h2>
        {habits.length ? sayCount("A habit to work on", "Habits to work on", habits.length) : say("Habits")}
      </h2>
      {habits.map((habit) => <Habit key={habit.id} habit={habit} />)}
      {habits.length === 0 && <p>{noHabits(page)}</p>}
    </section>
  );
}

function NothingYet() {
  return (
    <section class="panel stack">
      <h2>{say("Your progress will show here")}</h2>
      <p>
        {say(
          "Play the computer or your friends. The coach grades each hand that you play without a hint or a take-back, and looks for habits.",
        )}
      </p>
      <Button href="/new">{say("Play the computer")}</Button>
    </section>
  );
}

function Progress({ page }: { page: ProgressPage }) {
  const ready = page.status === "ready";
  if (page.hands === 0) return ready ? <NothingYet /> : <Working state={page} doing={GRADING} />;
  return (
    <div class="panels">
      <div class="stack">
        <Accuracy page={page} />
        {ready && <ResultsTable results={page.results} />}
      </div>
      <div class="stack">
        {ready ? <Habits page={page} /> : <Working state={page} doing={GRADING} />}
        <GamesTable games={page.games} />
      </div>
    </div>
  );
}

export default function ProgressScreen() {
  const { data, failure, retry } = useReady(() => api.GET("/api/progress"));
  return (
    <Page title={say("Get better")} back={reportBehind()} wide>
      <div class="stack">
        <div class="panels">
          <MenuButton
            kind="main"
            href="/practice"
            title={say("Practice")}
            detail={practiceOffer(data?.unsolved)}
          />
          <MenuButton href="/guides" title={say("Guides")} detail={say("Whole hands, walked through")} />
        </div>
        {data && !failure ? <Progress page={data} /> : <Unanswered failure={failure} retry={retry} />}
      </div>
    </Page>
  );
}
