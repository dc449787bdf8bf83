import type { GradedGame, Results } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { reportPath } from "../app/paths.ts";
import { dotted, share } from "../app/words.ts";
import { CostsTable } from "./CostsTable.tsx";
import { COMPANY, days, figure } from "./words.ts";

export function ResultsTable({ results }: { results: Results[] }) {
  return (
    <section class="panel stack">
      <h2>{say("Results")}</h2>
      <table class="figures-table">
        <thead>
          <tr>
            <th>{say("Against")}</th>
            <th>{say("Games won")}</th>
            <th>{say("Bids made")}</th>
            <th>{say("Accuracy")}</th>
          </tr>
        </thead>
        <tbody>
          {results.map(({ company, won, finished, hands, bids_made, accuracy }) => (
            <tr key={company}>
              <th scope="row">{COMPANY[company]}</th>
              <td>{finished ? say("{won} of {finished}", { won, finished }) : figure(null)}</td>
              <td>{share(bids_made, hands)}</td>
              <td>
                <b>{figure(accuracy)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function GamesTable({ games }: { games: GradedGame[] }) {
  const rows = games.toReversed().map(({ id, game, played_at, company, hands, ...grade }) => ({
    href: reportPath(id, game),
    name: days.format(played_at * 1000),
    detail: dotted(COMPANY[company], sayCount("{count} hand", "{count} hands", hands)),
    grade,
  }));
  return <CostsTable title={say("Each game’s report")} heading={say("Game")} rows={rows} />;
}
