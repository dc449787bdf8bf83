import { useRoute } from "preact-iso";
import { api, Refusal } from "../api/client.ts";
import type { Decision, Exercise, Practising, Standing } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { useRefresh } from "../api/useRefresh.ts";
import { cameFrom } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { STEPS } from "../app/skill.ts";
import { useUnfinished } from "../app/useUnfinished.ts";
import { dotted } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Loading, MissingPage, Problem } from "../ui/Status.tsx";
import { Outcome, Question } from "./Question.tsx";
import "./PracticeScreen.css";

interface Answered {
  exercise: Exercise;
  decision: Decision;
  /** The player has asked for the next. */
  read?: boolean;
}

const levelAt = (step: number) => STEPS[step - 1];
const standingAfter = ({ exercise, decision }: Answered) =>
  decision.cost ? exercise.if_wrong : exercise.if_right;

function Run({ run, best_run }: Standing) {
  return (
    <p class="practice-run">
      <strong>{run}</strong>{" "}
      <span>
        {say("in a row")}{" "}
        {best_run > 0 && <span class="muted">{say("best {count}", { count: best_run })}</span>}
      </span>
    </p>
  );
}

function Aftermath(answered: Answered) {
  const { exercise: { standing, difficulty, is_own }, decision } = answered;
  const { step, best_run } = standingAfter(answered);
  const level = levelAt(step);
  return (
    <>
      <p class="muted">
        {difficulty &&
          say("The weakest computer that gets this right is {level}.", { level: levelAt(difficulty) })}{" "}
        {is_own && decision.cost > 0 && say("This one will come back until you get it right.")}{" "}
        {step < standing.step && say("The next one is easier.")}
      </p>
      <p class="row practice-news">
        {step > standing.step && <span class="badge">{say("Up to {level}", { level })}</span>}
        {best_run > Math.max(standing.best_run, 1) && <span class="badge">{say("Your best run yet")}</span>}
      </p>
    </>
  );
}

function Practice({ topic }: Pick<Practising, "topic">) {
  const [answered, setAnswered] = useUnfinished<Answered | null>("answered", null);
  const answer = answered && { id: answered.exercise.id, move: answered.decision.move };
  // So the next one is on its way while the player reads the verdict on the last.
  const next = useAnswer(() => api.POST("/api/practice", { body: { topic, answer } }), [answer]);
  // Another tab may have answered this one, and only the first answer counts.
  useRefresh(next);
  const reading = answered?.read ? null : answered;
  const exercise = reading?.exercise ?? next.current;
  const standing = answered && (reading || !exercise) ? standingAfter(answered) : exercise?.standing;

  function goOn() {
    setAnswered({ ...reading!, read: true });
    scrollTo(0, 0);
    document.querySelector("h1")?.focus();
  }

  if (next.failure instanceof Refusal && next.failure.reason === "bad_request") return <MissingPage />;
  return (
    <Page
      title={say("Practice")}
      subtitle={standing ? say("Level: {level}", { level: levelAt(standing.step) }) : "\u00a0"}
      action={standing && <Run {...standing} />}
      back={cameFrom() ?? "/learn"}
      footer={reading && <Button kind="main" onClick={goOn}>{say("Next")}</Button>}
    >
      {exercise
        ? (
          <section class="panel stack" key={exercise.id}>
            <h2 class="muted practice-source">
              {dotted(exercise.is_own ? say("From one of your games") : say("A fresh deal"), exercise.topic)}
            </h2>
            <Question
              puzzle={exercise}
              made={reading?.decision}
              onChoose={reading ? undefined : (decision) => setAnswered({ exercise, decision })}
            >
              {reading && (
                <Outcome answer={reading.decision}>
                  <Aftermath {...reading} />
                </Outcome>
              )}
            </Question>
          </section>
        )
        : next.failure
        ? <Problem message={next.failure.message} retry={next.reload} />
        : <Loading>{say("Dealing…")}</Loading>}
    </Page>
  );
}

export default function PracticeScreen() {
  const topic = useRoute().params.topic as Practising["topic"];
  return <Practice key={topic} topic={topic} />;
}
