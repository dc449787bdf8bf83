import { useRoute } from "preact-iso";
import type { Sheet } from "../api/types.ts";
import { cameFrom } from "../app/history.ts";
import { gameTitle } from "../app/title.ts";
import { reviewPath } from "../coach/words.ts";
import { RaceChart } from "../sheet/RaceChart.tsx";
import { reviewLinks } from "../sheet/reviews.ts";
import { ScoreSheet } from "../sheet/ScoreSheet.tsx";
import { SheetExport } from "../sheet/SheetExport.tsx";
import { useSheet } from "../sheet/useSheet.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Loading, Problem } from "../ui/Status.tsx";
import { gamePath, standing } from "./describe.ts";
import "../sheet/print.css";

function FullSheet({ sheet }: { sheet: Sheet }) {
  // A pad is never told which card was turned up.
  const untold = sheet.kind === "pad" && sheet.rules.trump === "turned";
  const lines = sheet.lines.map((line) => untold ? { ...line, trump: undefined } : line);
  const props = { names: sheet.names, lines, starts: sheet.starting_scores, you: sheet.seat };
  return (
    <>
      <div>
        <h2>{standing(sheet)}</h2>
        <p class="muted">
          {gameTitle} for {sheet.names.length} players{sheet.ended_early && ", ended early"}
        </p>
      </div>
      {sheet.kind === "pad" && <Button class="unprinted" href={`/pad/${sheet.id}`}>Open the pad</Button>}
      <SheetExport id={sheet.id} game={sheet.game} printable />
      <ScoreSheet
        {...props}
        totals={sheet.totals}
        winners={sheet.winners}
        link={reviewLinks(props, (hand) => reviewPath(sheet.id, sheet.game, hand))}
      />
      <RaceChart {...props} />
    </>
  );
}

export default function SheetScreen() {
  const { id, game } = useRoute().params;
  const { data, failure, retry } = useSheet(id, Number(game));
  const itsGame = [`/pad/${id}`, `/table/${id}`].find((path) => cameFrom()?.startsWith(path));
  return (
    <Page title="Score sheet" back={itsGame || (data && data.status !== "over" ? gamePath(data) : "/games")}>
      {failure
        ? <Problem message={failure.message} retry={retry} />
        : data
        ? <FullSheet sheet={data} />
        : <Loading />}
    </Page>
  );
}
