import clsx from "clsx";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Decision, Move, Position as Seen, Puzzle } from "../api/types.ts";
import { easy } from "../app/easy.ts";
import { say } from "../app/messages.ts";
import { range } from "../app/range.ts";
import { CardChip } from "../cards/Card.tsx";
import { theCard } from "../cards/cards.ts";
import { Name } from "../cards/Name.tsx";
import { Position } from "../coach/Position.tsx";
import { Verdict } from "../coach/Verdict.tsx";
import { Button } from "../ui/Button.tsx";
import { columns } from "../ui/columns.ts";
import { Icon } from "../ui/Icon.tsx";
import "./Question.css";

const MOST_IN_A_ROW = 4;

export const answerTo = ({ answers }: Puzzle, move: Move): Decision =>
  answers.find((answer) => answer.move === move)!;

/** The best card may depend on what has gone, which at the table the player had seen. */
function EarlierTricks({ puzzle: { tricks, names, answers } }: { puzzle: Puzzle }) {
  if (!tricks.length) return null;
  const nameOf = (seat: number) => seat === answers[0].position.seat ? say("You") : names[seat];
  return (
    <details class="question-tricks">
      <summary>{say("Cards already played")}</summary>
      <ol>
        {tricks.map(({ leader, cards }) => (
          <li key={cards[0]}>
            {cards.map((card, place) => (
              <span key={card}>
                <CardChip card={card} />
                <Name name={nameOf((leader + place) % names.length)} among={names} />
              </span>
            ))}
          </li>
        ))}
      </ol>
    </details>
  );
}

interface BidsProps {
  position: Seen;
  picked?: Move | null;
  onBid: (bid: Move) => void;
}

function Bids({ position: { cards, legal }, picked, onBid }: BidsProps) {
  const barred = range(0, cards).find((bid) => !legal.includes(bid));
  return (
    <>
      <h3>{say("What do you bid?")}</h3>
      <div class="question-bids" style={{ "--columns": columns(legal.length, MOST_IN_A_ROW) }}>
        {legal.map((bid) => (
          <Button
            key={bid}
            {...picked === undefined ? { label: say("Bid {bid}", { bid }) } : { pressed: bid === picked }}
            onClick={() => onBid(bid)}
          >
            {bid}
          </Button>
        ))}
      </div>
      {barred !== undefined && (
        <p class="muted">{say("You bid last, and the hook bars {bid}.", { bid: barred })}</p>
      )}
    </>
  );
}

function moveName(move: Move | null, trick: number): string {
  if (move === null) return trick ? say("Pick a card") : say("Pick a number");
  return typeof move === "number"
    ? say("Bid {bid}", { bid: move })
    : say("Play {card}", { card: theCard(move) });
}

interface Props {
  puzzle: Puzzle;
  /** The move to mark, beside a better one if there is one. */
  made?: Decision;
  /** Given while the choice is open. */
  onChoose?: (answer: Decision) => void;
  /** The coach's word, once the choice is made. */
  children?: ComponentChildren;
}

/** A position, in which the reader may be asked to bid or play. */
export function Question({ puzzle, made, onChoose, children }: Props) {
  const { position, trick } = puzzle.answers[0];
  const [touched, setTouched] = useState<Move | null>(null);
  const answer = onChoose && ((move: Move) => onChoose(answerTo(puzzle, move)));
  // As at the table, with "Easy to see and tap" a separate button makes the move that was touched.
  const picked = easy.value ? touched : undefined;
  const choose = answer && (easy.value ? setTouched : answer);
  return (
    <div class={clsx("stack question", made?.cost && "question-costly")}>
      <Position
        position={position}
        names={puzzle.names}
        played={made?.move}
        better={made?.cost ? made.advice.move : undefined}
        picked={picked}
        onPlay={choose}
      />
      <div class="stack">
        {choose &&
          (trick
            ? <h3>{say("Choose a card to play")}</h3>
            : <Bids position={position} picked={picked} onBid={choose} />)}
        {answer && easy.value && (
          <Button
            kind="main"
            disabled={touched === null}
            onClick={() => answer(touched!)}
          >
            {moveName(touched, trick)}
          </Button>
        )}
        {children}
        <EarlierTricks puzzle={puzzle} />
      </div>
    </div>
  );
}

interface OutcomeProps {
  answer: Decision;
  marked?: boolean;
  children?: ComponentChildren;
}

/** The coach's word on an answer. It takes the focus, as the button that gave the answer has gone. */
export function Outcome({ answer, marked = true, children }: OutcomeProps) {
  const outcome = useRef<HTMLDivElement>(null);
  useEffect(() => {
    outcome.current?.focus({ preventScroll: true });
    outcome.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div class="stack outcome" ref={outcome} tabIndex={-1}>
      {marked && (
        <h3 class={answer.cost ? "bad" : "good"}>
          <Icon name={answer.cost ? "close" : "check"} />{" "}
          {answer.cost ? say("Not this time") : say("That’s right")}
        </h3>
      )}
      <Verdict decision={answer} />
      {children}
    </div>
  );
}
