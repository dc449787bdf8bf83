import { useRoute } from "preact-iso";
import { useEffect } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { Decision, FoundHabit, Mistake, Puzzle, Run } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { cameFrom } from "../app/history.ts";
import { say, sayCount } from "../app/messages.ts";
import { useUnfinished } from "../app/useUnfinished.ts";
import { dotted } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Loading, MissingPage, Problem, Unanswered } from "../ui/Status.tsx";
import { toastFailure } from "../ui/Toast.tsx";
import { Outcome, Question } from "./Question.tsx";
import "./PracticeScreen.css";

type HabitId = FoundHabit["id"] | undefined;

/** How far the player has come in a run. */
interface Attempt {
  run: Run;
  place: number;
  answers: Decision[];
  /** The fresh deal at this place, once it has come. */
  dealt?: Puzzle;
}

interface Asking {
  given?: Decision;
  onChoose: (given: Decision) => void;
}

function PuzzlePanel({ puzzle, given, onChoose }: { puzzle: Puzzle } & Asking) {
  return (
    <section class="panel stack">
      <Question puzzle={puzzle} made={given} onChoose={given ? undefined : onChoose} />
      {given && <Outcome answer={given} />}
    </section>
  );
}

function OwnMistake({ mistake, given, onChoose }: { mistake: Mistake } & Asking) {
  function choose(chosen: Decision) {
    const { id, game, hand } = mistake;
    const telling = {
      params: { path: { id, game, hand } },
      body: { move: chosen.move, trick: chosen.trick },
    };
    answer(api.POST("/api/tables/{id}/games/{game}/hands/{hand}/practice", telling)).catch(toastFailure);
    onChoose(chosen);
  }
  return (
    <>
      <PuzzlePanel puzzle={mistake} given={given} onChoose={choose} />
      {given && given.cost > 0 && (
        <p class="muted">{say("This one will come back until you get it right.")}</p>
      )}
    </>
  );
}

function Dealing({ habit, onDealt }: { habit: HabitId; onDealt: (dealt: Puzzle) => void }) {
  const ask = () => api.GET("/api/practice/fresh", { params: { query: { habit } } });
  const { data, failure, reload } = useAnswer(ask);
  useEffect(() => data && onDealt(data), [data]);
  return failure
    ? <Problem message={failure.message} retry={reload} />
    : <Loading>{say("Dealing…")}</Loading>;
}

function Score({ answers }: { answers: Decision[] }) {
  const right = answers.filter(({ cost }) => !cost).length;
  return (
    <section class="panel stack" role="status">
      <h2>{say("{right} of {asked} right", { right, asked: answers.length })}</h2>
      <p>
        {right === answers.length ? say("The coach finds no fault with any of them.") : sayCount(
          "Better to get {count} wrong here than at the table.",
          "Better to get {count} wrong here than at the table.",
          answers.length - right,
        )}
      </p>
    </section>
  );
}

const backTo = () => cameFrom() ?? "/learn";

interface RunningProps {
  attempt: Attempt;
  habit: HabitId;
  /** Null asks for another run. */
  onChange: (attempt: Attempt | null) => void;
}

function Running({ attempt, habit, onChange }: RunningProps) {
  const { run, place, answers, dealt } = attempt;
  const length = run.mistakes.length + run.fresh;
  const [mistake, given] = [run.mistakes.at(place), answers.at(place)];
  const onChoose = (chosen: Decision) =>
    onChange({ ...attempt, answers: [...answers.slice(0, place), chosen] });

  function question() {
    if (mistake) return <OwnMistake key={place} mistake={mistake} given={given} onChoose={onChoose} />;
    if (dealt) return <PuzzlePanel puzzle={dealt} given={given} onChoose={onChoose} />;
    return <Dealing habit={habit} onDealt={(dealt) => onChange({ ...attempt, dealt })} />;
  }

  function next() {
    onChange({ run, place: place + 1, answers });
    scrollTo(0, 0);
    document.querySelector("h1")?.focus();
  }

  if (place === length) {
    return (
      <Page title={say("Practice")} back={backTo()}>
        <Score answers={answers} />
        <div class="stack">
          <Button kind="main" onClick={() => onChange(null)}>{say("Five more")}</Button>
          <Button href="/">{say("Play a game")}</Button>
        </div>
      </Page>
    );
  }
  const onward = place + 1 < length ? say("Next") : say("Finish");
  return (
    <Page
      title={say("Practice")}
      back={backTo()}
      footer={given && <Button kind="main" onClick={next}>{onward}</Button>}
    >
      <div class="stack">
        <h2 class="muted practice-place">
          {dotted(
            say("{place} of {length}", { place: place + 1, length }),
            mistake ? say("From one of your games") : say("A fresh deal"),
            run.habit,
          )}
        </h2>
        {question()}
      </div>
    </Page>
  );
}

function Starting({ habit, onStart }: { habit: HabitId; onStart: (attempt: Attempt) => void }) {
  const { data: run, failure, retry } = useAnswer(() =>
    api.GET("/api/practice", { params: { query: { habit } } })
  );
  useEffect(() => run && onStart({ run, place: 0, answers: [] }), [run]);
  if (failure && !retry) return <MissingPage />;
  return (
    <Page title={say("Practice")} back={backTo()}>
      <Unanswered failure={failure} retry={retry} />
    </Page>
  );
}

function Practice({ habit }: { habit: HabitId }) {
  const [attempt, setAttempt] = useUnfinished<Attempt | null>("practice", null);
  return attempt
    ? <Running attempt={attempt} habit={habit} onChange={setAttempt} />
    : <Starting habit={habit} onStart={setAttempt} />;
}

export default function PracticeScreen() {
  const habit = useRoute().params.habit as HabitId;
  return <Practice key={habit} habit={habit} />;
}
