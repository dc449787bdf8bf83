import { api } from "../api/client.ts";
import { count, score } from "../app/words.ts";
import { outcome } from "../games/describe.ts";
import { Confetti, Laurel } from "../sheet/Celebration.tsx";
import { Standings } from "../sheet/Standings.tsx";
import { Button } from "../ui/Button.tsx";
import { LatestEntry } from "./LatestEntry.tsx";
import { PadRace } from "./PadSheet.tsx";
import { at, usePad } from "./usePad.ts";

function Results() {
  const { view: { columns, winners, lines, rules } } = usePad();
  const places = columns.flatMap(({ name, rank, total }, column) => {
    const cells = lines.flatMap(({ cells }) => cells[column] ?? []);
    const made = cells.filter(({ bid, taken }) => bid === taken).length;
    const detail = <span class="muted">made {made} of {cells.length}</span>;
    return rank === null ? [] : [{ name, rank, total, you: false, detail }];
  });
  return (
    <>
      <Confetti />
      <div class="pad-winner" role="status">
        <Laurel />
        <h2>{outcome(columns.map(({ name }) => name), winners, null)}!</h2>
        <p class="muted">
          With {score(columns[winners[0]].total)} points in {count(lines.length, "hand")}
          {rules.playoff && winners.length > 1 &&
            ". Your rules settle a tie with a one-card hand: deal it now"}
        </p>
      </div>
      <Standings places={places} />
      <PadRace />
    </>
  );
}

export function Finish() {
  const { view, live, waiting, behind } = usePad();
  const again = () =>
    live.send(() => api.POST("/api/pads/{id}/again", { params: at(view), body: { game: view.game } }));
  const settled = view.winners.length > 0 && !waiting;
  return (
    <div class="pad-hand">
      <div class="pad-page stack" role="group" aria-label="Results" tabIndex={0}>
        {settled ? <Results /> : behind && (
          <div class="pad-winner">
            <h2>That was the last hand</h2>
            <p class="muted">The scores are added up as soon as this phone reaches the server.</p>
          </div>
        )}
      </div>
      {view.keeper && (
        <>
          <LatestEntry />
          <div class="pad-again stack">
            <Button kind="main" disabled={!settled} onClick={again}>Play again</Button>
          </div>
        </>
      )}
    </div>
  );
}
