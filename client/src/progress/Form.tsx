import type { ProgressPage } from "../api/types.ts";
import type { Answer } from "../api/useAnswer.ts";
import { say } from "../app/messages.ts";
import { AccuracyChart } from "./AccuracyChart.tsx";
import { Headline } from "./Headline.tsx";
import { GRADING } from "./words.ts";

function comparison(page?: ProgressPage): string {
  if (!page || (page.accuracy === null && page.status !== "ready")) return GRADING;
  if (page.accuracy === null) return say("It counts the hands that you play with no hint or take-back.");
  return page.change
    ? say("In your last {games} games. In your first {games} it was {first}.", { ...page.change })
    : say("Faultless play gets 100, whatever the luck.");
}

/** How well the reader has been choosing lately. It is the same size before the answer has come. */
export function Form({ progress: { data: page, failure } }: { progress: Answer<ProgressPage> }) {
  return (
    <Headline
      figure={page?.change?.latest ?? page?.accuracy ?? null}
      title={say("Your accuracy")}
      detail={failure?.message ?? comparison(page)}
    >
      <AccuracyChart games={page?.games ?? []} />
    </Headline>
  );
}
