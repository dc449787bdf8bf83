import type { FoundHabit } from "../api/types.ts";
import { say, sayAs } from "../app/messages.ts";
import { Button } from "../ui/Button.tsx";
import "./Habit.css";

/** The walked-through hand that teaches the same thing. */
const GUIDES: Partial<Record<FoundHabit["id"], string>> = {
  "small-trumps": "small-trumps",
  "winning-unwanted": "ducking",
  "ducking-low": "ducking",
  "leading-high": "ducking",
};

/** At the end of a row that leads to practice. */
export function Practise() {
  return <span class="practise">{sayAs("verb", "Practise")}</span>;
}

export function Habit({ habit: { id, title, evidence, advice } }: { habit: FoundHabit }) {
  return (
    <div class="panel stack habit">
      <h3>{title}</h3>
      <p>{evidence}</p>
      <p class="muted">{advice}</p>
      <Button href={`/practice/${id}`}>{say("Practise this")}</Button>
      {GUIDES[id] && (
        <Button kind="quiet" href={`/guides/${GUIDES[id]}`}>{say("See a hand walked through")}</Button>
      )}
    </div>
  );
}
