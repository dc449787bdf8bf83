import clsx from "clsx";
import type { MatchResults } from "../api/types.ts";
import { useHistoryState } from "../app/history.ts";
import { say, sayCount } from "../app/messages.ts";
import { dotted, score } from "../app/words.ts";
import { Face } from "../cards/Face.tsx";
import { Name } from "../cards/Name.tsx";
import { Button } from "../ui/Button.tsx";
import { PAR, playsPath } from "./paths.ts";
import { parRow, rivalIn, type Row, rowName } from "./standing.ts";
import "./Grid.css";

const ROWS_AT_FIRST = 10;
const COLUMNS_THAT_FIT = 7;

/** The hand sizes, without any that are still to be played and would only make the grid scroll. */
const columns = ({ sizes, hands_played }: MatchResults) =>
  sizes.slice(0, Math.max(hands_played, COLUMNS_THAT_FIT));

function Cell({ match, row, at }: { match: MatchResults; row: Row; at: number }) {
  if (at >= row.points.length) return <td class="match-unplayed" />;
  const [points, bid, taken] = [row.points[at], row.bids[at], row.taken[at]];
  const made = bid === taken;
  const label = dotted(
    rowName(row),
    made ? say("Made a bid of {bid}", { bid }) : say("Missed: bid {bid}, took {taken}", { bid, taken }),
    score(points),
  );
  return (
    <td>
      <a
        class={clsx("match-cell", !made && "match-missed")}
        href={playsPath(match.id, at + 1, (row.own ? rivalIn(match) : row).attempt)}
        aria-label={label}
      >
        {made || points ? score(points) : "×"}
      </a>
    </td>
  );
}

function Line({ match, row }: { match: MatchResults; row: Row }) {
  const names = match.results.map(({ name }) => name);
  const isBehind = row.points.length < match.hands_played;
  // Sharp is still at work, and its total so far would pass for par.
  const hasTotal = row.points.length > 0 && !(isBehind && row.attempt === PAR);
  return (
    <tr class={clsx(row.attempt === PAR && "match-par", row.own && "match-own")}>
      <th scope="row">
        <span>
          {row.number && <Face seat={row.number - 1} name={row.name} face={row.face} />}
          <Name name={rowName(row)} among={names} />
          {row.late && <small>{say("late")}</small>}
        </span>
      </th>
      {columns(match).map((_, at) => <Cell key={at} match={match} row={row} at={at} />)}
      <td class={clsx("match-total", isBehind && "muted")}>{hasTotal ? score(row.total) : "–"}</td>
    </tr>
  );
}

/** Everyone's points by hand, over Sharp's. Each leads to that play, beside the reader's own. */
export function Grid({ match }: { match: MatchResults }) {
  const [whole, setWhole] = useHistoryState("all-rows", false);
  const rows = match.results.filter(({ own }, place) => whole || own || place < ROWS_AT_FIRST);
  const left = match.results.length - rows.length;
  return (
    <div class="stack match-points">
      <div class="match-grid" role="group" aria-label={say("Points by hand")} tabIndex={0}>
        <table class={clsx(match.hands_played > COLUMNS_THAT_FIT && "match-long")}>
          <thead>
            <tr>
              <th scope="col">{say("Cards")}</th>
              {columns(match).map((cards, at) => <th key={at} scope="col">{cards}</th>)}
              <th scope="col" class="match-total">
                <span class="visually-hidden">{say("Total")}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {[...rows, parRow(match)].map((row) => <Line key={row.attempt} match={match} row={row} />)}
          </tbody>
        </table>
      </div>
      {left > 0 && (
        <Button kind="quiet" onClick={() => setWhole(true)}>
          {sayCount("{count} more player", "{count} more players", left)}
        </Button>
      )}
      <p class="muted">{say("Sharp plays your seat too, for par. Tap a score to compare.")}</p>
    </div>
  );
}
