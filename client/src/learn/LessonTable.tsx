import { useEffect, useState } from "preact/hooks";
import type { Hint } from "../api/types.ts";
import { Note } from "../coach/Note.tsx";
import { OneHandSummary } from "../coach/OneHandSummary.tsx";
import { ReviewLink } from "../coach/ReviewLink.tsx";
import { HintNote, useHint } from "../coach/hints.tsx";
import { type LiveProps, LiveTable } from "../table/LiveTable.tsx";
import { useScene } from "../table/useScene.ts";
import { Button } from "../ui/Button.tsx";
import { OPENING, scoring, taught } from "./script.ts";

function Teaching({ hint }: { hint?: Hint }) {
  const { view, legal } = useScene();
  const step = taught(view);
  if (!legal.length) return null;
  return step ? <Note title={step.title}>{step.text}</Note> : hint ? <HintNote hint={hint} /> : null;
}

function Opening({ read, onNext }: { read: number; onNext: () => void }) {
  const { title, text } = OPENING[read];
  return <Note title={title} action={<Button kind="main" onClick={onNext}>Next</Button>}>{text}</Note>;
}

function Graduation() {
  return (
    <OneHandSummary detail={scoring(useScene().view)}>
      <Button kind="main" href="/new">Play a real game</Button>
      <ReviewLink />
      <Button kind="quiet" href="/rules">All the rules</Button>
    </OneHandSummary>
  );
}

/** The guided hand: the real table, with a note at each of the learner's turns. */
export function LessonTable({ live, view }: LiveProps) {
  const [read, setRead] = useState(0);
  const opening = view.phase === "bidding" && view.bids[view.seat!] === null && read < OPENING.length;
  const step = taught(view);
  const [hint, askCoach] = useHint(view);
  // Off the taught line the coach takes over. If it cannot answer, the table's own prompts still guide.
  useEffect(() => {
    if (view.legal.length && !step) askCoach().catch(() => {});
  }, [view.turn]);
  const note = opening ? <Opening read={read} onNext={() => setRead(read + 1)} /> : <Teaching hint={hint} />;
  return (
    <LiveTable
      live={live}
      view={opening ? { ...view, legal: [], waiting_for: [] } : view}
      suggested={view.legal.length && !opening ? (step ?? hint)?.move : undefined}
      note={<div aria-live="polite">{note}</div>}
      summary={<Graduation />}
      sheet={null}
    />
  );
}
