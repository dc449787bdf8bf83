import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client.ts";
import type { PlayedDay } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { tablePath } from "../app/paths.ts";
import { Card } from "../cards/Card.tsx";
import { Button } from "../ui/Button.tsx";
import { Patience } from "./Patience.tsx";
import "./Offer.css";

/** Deals the day's hand, for real or as practice, and goes to its table. */
function Shuffling({ day, today }: Props) {
  const navigate = useNavigate();
  const { data: table, failure } = useAnswer(() =>
    day === today
      ? api.POST("/api/daily", { body: { day } })
      : api.POST("/api/daily/{day}/practice", { params: { path: { day }, query: { today } } })
  );
  useEffect(() => table && navigate(tablePath(table.id)), [table]);
  return <Patience failure={failure} doing={say("Shuffling…")} />;
}

function pitch({ day, today, open }: Props): [heading: string, text: string] {
  const isToday = day === today;
  if (open) {
    const counts = isToday
      ? say("It is just as you left it.")
      : say("Finish it, and it counts for the day you began.");
    return [say("Your hand is waiting"), counts];
  }
  return isToday
    ? [
      say("What would you bid?"),
      say(
        "Everyone in the world gets the same seven cards against three Sharp computers. One attempt, no hints.",
      ),
    ]
    : [
      say("This day has passed"),
      say("You can still play its cards as practice, and see how you would have done."),
    ];
}

interface Props {
  day: string;
  today: string;
  /** An attempt that is begun but not finished. */
  open?: PlayedDay;
  newcomer: boolean;
}

/** A day's deal, face down, for someone who has yet to finish it. */
export function Offer(props: Props) {
  const { day, today, open, newcomer } = props;
  const [shuffling, setShuffling] = useState(false);
  const [heading, text] = pitch(props);
  return (
    <section class="offer">
      <div class="offer-cards" aria-hidden="true">
        {[-3, -2, -1, 0, 1, 2, 3].map((place) => (
          <div key={place} style={{ "--place": place }}>
            <Card card={null} />
          </div>
        ))}
      </div>
      <div class="offer-words">
        {shuffling ? <Shuffling {...props} /> : (
          <>
            <h2>{heading}</h2>
            <p>{text}</p>
            {open
              ? <Button kind="main" href={tablePath(open.table)}>{say("Finish your hand")}</Button>
              : (
                <Button kind="main" onClick={() => setShuffling(true)}>
                  {day === today ? say("Play today’s deal") : say("Play it as practice")}
                </Button>
              )}
            {newcomer && <Button kind="quiet" href="/learn">{say("New to the game? Learn it first")}</Button>}
          </>
        )}
      </div>
    </section>
  );
}
