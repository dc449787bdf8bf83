import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Consequence, GuideAnswer, Move, TableView } from "../api/types.ts";
import { byKeyboard } from "../app/focus.ts";
import { useNavigate, useReturn } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { speed } from "../app/preferences.ts";
import { Board } from "../board/Board.tsx";
import { EasySwitch } from "../board/EasySwitch.tsx";
import { useScene } from "../board/useScene.ts";
import { theCard } from "../cards/cards.ts";
import { Note } from "../coach/Note.tsx";
import { OneHandSummary } from "../coach/OneHandSummary.tsx";
import { moveInWords } from "../coach/words.ts";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Preferences, SpeedChoice } from "../ui/Preferences.tsx";
import { usePlace } from "./usePlace.ts";

const THINKING_MS = 900;

/** The table stands still, with its trick in sight, while a note is read. */
function held(view: TableView): TableView {
  const isLatest = (place: number) => place === view.tricks.length - 1;
  const tricks = view.tricks.map((trick, place) => isLatest(place) ? { ...trick, winner: null } : trick);
  return { ...view, tricks, legal: [], waiting_for: [] };
}

function verdictOn(move: Move, advised: Move): string {
  if (typeof move === "number") {
    return move === advised ? say("Yes, bid {bid}", { bid: move }) : say("Not {bid}", { bid: move });
  }
  const card = theCard(move);
  return move === advised ? say("Yes, {card}", { card }) : say("Not {card}", { card });
}

function Pause(
  { title, text, label, onClick }: Record<"title" | "text" | "label", string> & { onClick: () => void },
) {
  const slip = useRef<HTMLDivElement>(null);
  // Not `rescueFocus`: the hand takes a stray focus first, and has nothing to offer now.
  useEffect(() => void (byKeyboard.peek() && slip.current!.querySelector("button")!.focus()), []);
  return (
    <div ref={slip}>
      <Note title={title} action={<Button kind="main" onClick={onClick}>{label}</Button>}>{text}</Note>
    </div>
  );
}

/** Waits for the cards on the screen, so that no note speaks of one that has yet to appear. */
function Asking({ title, text }: { title: string; text: string }) {
  return useScene().legal.length ? <Note title={title}>{text}</Note> : null;
}

/** Makes the next move once the last has been seen. */
function OthersMove({ onMove }: { onMove: () => void }) {
  const { view, players } = useScene();
  const isAwaited = players.some(({ toMove }) => toMove);
  useLayoutEffect(() => {
    if (!isAwaited) return;
    const timer = setTimeout(onMove, THINKING_MS * view.pace);
    return () => clearTimeout(timer);
  }, [view, isAwaited]);
  return null;
}

function Ending({ moral, following }: { moral: string; following: GuideAnswer["following"] }) {
  const navigate = useNavigate();
  const returnTo = useReturn();
  return (
    <OneHandSummary detail={moral}>
      {following
        ? (
          <Button kind="main" onClick={() => navigate(`/guides/${following.name}`, true)}>
            {say("Next: {title}", { title: following.title })}
          </Button>
        )
        : <Button kind="main" href="/new">{say("Play the computer")}</Button>}
      <Button kind="quiet" onClick={() => returnTo("/learn")}>{say("All the guides")}</Button>
    </OneHandSummary>
  );
}

function Menu() {
  return (
    <>
      <EasySwitch />
      <SpeedChoice value={speed.value} onChange={(chosen) => speed.value = chosen} />
      <Preferences />
      <MenuButton href="/learn" title={say("All the guides")} />
      <MenuButton href="/" title={say("Home")} />
    </>
  );
}

/** One hand on the real board. It waits at each of the reader's turns, and goes on only by the advised move. */
export function WalkedTable({ walkthrough: { title, opening, positions, moral }, following }: GuideAnswer) {
  const [place, setPlace] = usePlace(positions.length);
  const [outcome, setOutcome] = useState<Consequence | null>(null);
  const [mistaken, setMistaken] = useState(false);
  const { view, question } = positions[place ?? 0];
  const standing = place === null ? view : outcome?.view;
  const shown = useMemo(() => standing ? held(standing) : view, [standing, view]);

  function goOn() {
    setOutcome(null);
    setMistaken(false);
    setPlace(place === null ? 0 : place + 1);
  }

  function takeBack() {
    setOutcome(null);
    setMistaken(true);
  }

  function choose(move: Move) {
    const chosen = question!.outcomes.find((outcome) => outcome.move === move);
    if (chosen) setOutcome(chosen);
    else goOn();
    return Promise.resolve();
  }

  function note() {
    if (place === null) return <Pause title={title} text={opening} label={say("Begin")} onClick={goOn} />;
    if (!question) return <OthersMove onMove={goOn} />;
    if (!outcome) {
      return (
        <Asking title={mistaken ? moveInWords(question.advised) : question.title} text={question.prompt} />
      );
    }
    const way = outcome.move === question.advised
      ? { label: say("Next"), onClick: goOn }
      : { label: say("Undo"), onClick: takeBack };
    return <Pause title={verdictOn(outcome.move, question.advised)} text={outcome.reason} {...way} />;
  }

  return (
    <Board
      view={shown}
      onMove={choose}
      suggested={mistaken ? question?.advised : undefined}
      note={<div aria-live="polite">{note()}</div>}
      summary={<Ending moral={moral} following={following} />}
      menu={<Menu />}
    />
  );
}
