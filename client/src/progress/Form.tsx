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

/** How well the reader has been choosing lately. The chart's room is kept while the coach works. */
export function Form({ progress: { data: page, failure } }: { progress: Answer<ProgressPage> }) {
  const tooFew = page?.status === "ready" && page.games.length < 2;
  return (
    <Headline
      figure={page?.change?.latest ?? page?.accuracy ?? null}
      title={say("Your accuracy")}
      detail={failure?.message ?? comparison(page)}
    >
      {!tooFew && <AccuracyChart games={page?.games ?? []} />}
    </Headline>
  );
}
