import { api } from "../api/client.ts";
import type { PadView } from "../api/types.ts";
import { count, isolated, listed, score } from "../app/words.ts";
import { outcome } from "../games/describe.ts";
import { Confetti, Laurel } from "../sheet/Celebration.tsx";
import { Standings } from "../sheet/Standings.tsx";
import { Button } from "../ui/Button.tsx";
import { Dock } from "./Dock.tsx";
import { nameOf } from "./entries.ts";
import { LatestEntry } from "./LatestEntry.tsx";
import { PadRace } from "./PadSheet.tsx";
import { at, usePad } from "./usePad.ts";

/** Whether the rules want a play-off that is not yet on the pad. */
const undecided = ({ rules, winners }: PadView) => rules.playoff && winners.length > 1;

function Verdict() {
  const { view } = usePad();
  const { columns, winners, lines } = view;
  const best = columns[winners[0]].total;
  const points = `${score(best)} points in ${count(lines.length, "hand")}`;
  if (undecided(view)) {
    return (
      <div class="pad-winner" role="status">
        <h2>{listed(winners.map((column) => isolated(columns[column].name)))} play off</h2>
        <p class="muted">Level on {points}</p>
      </div>
    );
  }
  const playedOff = columns.some(({ rank, total }) => rank === 2 && total === best);
  return (
    <div class="pad-winner" role="status">
      <Confetti />
      <Laurel />
      <h2>{outcome(columns.map(({ name }) => name), winners, null)}!</h2>
      <p class="muted">With {points}{playedOff && ", after a play-off"}</p>
    </div>
  );
}

function Results() {
  const { columns, lines } = usePad().view;
  const places = columns.flatMap(({ name, rank, total }, column) => {
    const cells = lines.flatMap(({ cells }) => cells[column] ?? []);
    const made = cells.filter(({ bid, taken }) => bid === taken).length;
    const detail = <span class="muted">made {made} of {cells.length}</span>;
    return rank === null ? [] : [{ name, rank, total, you: false, detail }];
  });
  return (
    <>
      <Verdict />
      <Standings places={places} />
      <PadRace />
    </>
  );
}

function Playoff() {
  const { view, outbox } = usePad();
  const wins = (player: number) =>
    outbox.add(view.game, { what: "wins-playoff", player }, `${nameOf(view, player)} won the play-off`);
  return (
    <Dock title="Who won the play-off?" detail="One-card hands, until someone wins">
      <div class="pad-choices">
        {view.winners.map((column) => view.columns[column]).map(({ key, name }) => (
          <Button
            key={key}
            kind="outline"
            onClick={() => wins(key)}
          >
            <bdi class="clipped">{name}</bdi>
          </Button>
        ))}
      </div>
    </Dock>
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
          {settled && undecided(view) ? <Playoff /> : (
            <div class="pad-again stack">
              <Button kind="main" disabled={!settled} onClick={again}>Play again</Button>
            </div>
          )}
        </>
      )}
    </div>
  );
}
