import { useState } from "preact/hooks";
import type { FoundHabit, ProgressPage, Results, SkillPage } from "../api/types.ts";
import type { Answer } from "../api/useAnswer.ts";
import { say, sayCount } from "../app/messages.ts";
import { LEVEL_NAMES, share } from "../app/words.ts";
import { MenuButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Section } from "../ui/Section.tsx";
import { Unanswered } from "../ui/Status.tsx";
import { Habit, Practise } from "./Habit.tsx";
import "./Advice.css";

/** More than this at once would only discourage. */
const MOST_HABITS = 3;

const COMPANY: Record<Results["company"], string> = { ...LEVEL_NAMES, friends: say("Friends") };
const WEAKER = { bids: say("Bidding is your weaker half"), cards: say("Card play is your weaker half") };
const EVEN = say("Your bidding and card play are about even");
const HALVES: Record<FoundHabit["id"], keyof typeof WEAKER> = {
  "overbidding": "bids",
  "small-trumps": "bids",
  "pictures": "bids",
  "underbidding": "bids",
  "big-trumps": "bids",
  "winning-unwanted": "cards",
  "ducking-low": "cards",
  "leading-high": "cards",
  "letting-go": "cards",
};

function ResultsTable({ results }: { results: Results[] }) {
  return (
    <table class="results-table">
      <thead>
        <tr>
          <th>{say("Against")}</th>
          <th>{say("Games won")}</th>
          <th>{say("Bids made")}</th>
        </tr>
      </thead>
      <tbody>
        {results.map(({ company, won, finished, hands, bids_made }) => (
          <tr key={company}>
            <th scope="row">{COMPANY[company]}</th>
            <td>{finished ? say("{won} of {finished}", { won, finished }) : "–"}</td>
            <td>{share(bids_made, hands)}</td>
          </tr>
        ))}
      </tbody>
    </table>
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

function HabitsAndResults({ page }: { page: ProgressPage }) {
  const { habits, hands, results } = page;
  return (
    <>
      {habits.slice(0, MOST_HABITS).map((habit) => <Habit key={habit.id} habit={habit} />)}
      {habits.length === 0 && <p>{noHabits(page)}</p>}
      <Section title={say("Results")}>
        <ResultsTable results={results} />
        <p class="muted">
          {sayCount("From your last {count} hand.", "From your last {count} hands.", hands)}{" "}
          {say("Hands with a hint or a take-back are left out.")}
        </p>
      </Section>
    </>
  );
}

/** What to work on, in a sentence, and the way to the figures behind it. */
export function Advice({ progress, skill }: { progress: Answer<ProgressPage>; skill?: SkillPage }) {
  const page = progress.data;
  const [open, setOpen] = useState(false);
  const weaker = skill?.weaker;
  const habit = page?.habits.find(({ id }) => !weaker || HALVES[id] === weaker);
  const otherwise = skill && !skill.provisional ? EVEN : say("Get better");
  const topic = habit?.id ?? weaker;
  return (
    <>
      <div class="menu">
        <MenuButton
          href={topic ? `/practice/${topic}` : "/practice"}
          title={weaker ? WEAKER[weaker] : otherwise}
          detail={habit?.title ?? say("Bids and cards at your level")}
          note={<Practise />}
        />
        <MenuButton title={say("Habits and results")} onClick={() => setOpen(true)} />
      </div>
      {open && (
        <Dialog title={say("Habits and results")} onClose={() => setOpen(false)}>
          {page ? <HabitsAndResults page={page} /> : <Unanswered {...progress} />}
        </Dialog>
      )}
    </>
  );
}
