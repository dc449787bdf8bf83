import { useRef, useState } from "preact/hooks";
import type { Decision, Mistake } from "../api/types.ts";
import { useHistoryState } from "../app/history.ts";
import { say, sayWith } from "../app/messages.ts";
import { MoveChip, Verdict } from "../coach/Verdict.tsx";
import { Button } from "../ui/Button.tsx";
import { answerTo, Outcome, Question } from "./Question.tsx";

const TITLES = [say("Your costliest choice"), say("The second costliest"), say("The third costliest")];

/** The player knows that their own choice was wrong. Asking is worth it only if another is wrong too. */
const worthAsking = ({ answers }: Mistake): boolean => answers.filter(({ cost }) => cost > 0).length > 1;

function inTheGame({ trick, move }: Decision) {
  const choice = <MoveChip move={move} />;
  return trick
    ? sayWith("In the game you played {card}.", { card: choice })
    : sayWith("In the game you bid {bid}.", { bid: choice });
}

function Choice({ mistake, review, onNext }: { mistake: Mistake; review: string; onNext?: () => void }) {
  const made = answerTo(mistake, mistake.move);
  const asks = worthAsking(mistake);
  const [told, setTold] = useState(!asks);
  const [answer, setAnswer] = useState<Decision>();
  if (!told && !answer) {
    return (
      <>
        <Question puzzle={mistake} onChoose={setAnswer} />
        <Button kind="quiet" onClick={() => setTold(true)}>{say("Show me the answer")}</Button>
      </>
    );
  }
  return (
    <>
      <Question puzzle={mistake} made={answer ?? made}>
        {asks ? <Outcome answer={answer ?? made} marked={!told} /> : <Verdict decision={made} />}
        {answer && answer !== made && <p class="muted">{inTheGame(made)}</p>}
      </Question>
      {onNext && <Button kind="main" onClick={onNext}>{say("Next choice")}</Button>}
      <Button kind="quiet" href={review}>{say("Review all of hand {hand}", { hand: mistake.hand })}</Button>
    </>
  );
}

/** A game's costliest choices, one at a time. */
export function Costly({ mistakes, review }: { mistakes: Mistake[]; review: (hand: number) => string }) {
  const [reached, setPlace] = useHistoryState("costly-choice", 0);
  // The game may have changed since, by a take-back.
  const place = Math.min(reached, mistakes.length - 1);
  const heading = useRef<HTMLHeadingElement>(null);
  const mistake = mistakes[place];
  const { hand } = mistake;
  const { trick } = mistake.answers[0];

  function next() {
    setPlace(place + 1);
    heading.current?.focus();
  }

  return (
    <section class="panel stack">
      <header>
        <h2 ref={heading} tabIndex={-1}>{TITLES[place]}</h2>
        <p class="muted">
          {trick
            ? say("Hand {hand}, trick {trick}", { hand, trick })
            : say("Hand {hand}, your bid", { hand })}
        </p>
      </header>
      <Choice
        key={place}
        mistake={mistake}
        review={review(hand)}
        onNext={place + 1 < mistakes.length ? next : undefined}
      />
    </section>
  );
}
