import { useEffect, useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { Hint, TableView } from "../api/types.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { tablePath } from "../app/paths.ts";
import { learned, speed } from "../app/preferences.ts";
import { useScene } from "../board/useScene.ts";
import { HintNote, useHint } from "../coach/hints.tsx";
import { Note } from "../coach/Note.tsx";
import { OneHandSummary } from "../coach/OneHandSummary.tsx";
import { lastSolo } from "../setup/lastRules.ts";
import { type LiveProps, LiveTable } from "../table/LiveTable.tsx";
import { ReviewLink } from "../table/ReviewLink.tsx";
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
  return (
    <Note title={title} action={<Button kind="main" onClick={onNext}>{say("Next")}</Button>}>{text}</Note>
  );
}

function Graduation() {
  const navigate = useNavigate();
  useEffect(() => void (learned.value = true), []);

  async function playFirstGame() {
    // So that Play goes on at this level.
    lastSolo.value = { seats: 4, level: "easy" };
    const body = { ...lastSolo.value, preset: "short", speed: speed.value } as const;
    const { id } = await answer(api.POST("/api/tables", { body }));
    navigate(tablePath(id));
  }

  return (
    <OneHandSummary detail={scoring(useScene().view)}>
      <Button kind="main" onClick={playFirstGame}>{say("Play a short, easy game")}</Button>
      <ReviewLink />
      <Button kind="quiet" href="/rules">{say("All the rules")}</Button>
    </OneHandSummary>
  );
}

/** The deck stays in the middle, and the others' bids out of sight, until bidding is explained. */
function whileReading(view: TableView, read: number): TableView {
  const waiting = { ...view, legal: [], waiting_for: [] };
  if (read === OPENING.length - 1) return waiting;
  return { ...waiting, bids: view.bids.map(() => null), has_bid: view.bids.map(() => false) };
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
      view={opening ? whileReading(view, read) : view}
      suggested={(step ?? hint)?.move}
      note={<div aria-live="polite">{note}</div>}
      summary={<Graduation />}
      sheet={null}
    />
  );
}
