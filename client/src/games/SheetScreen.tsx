import { useRoute } from "preact-iso";
import { Refusal } from "../api/client.ts";
import type { Sheet } from "../api/types.ts";
import { RaceChart } from "../sheet/RaceChart.tsx";
import { ScoreSheet } from "../sheet/ScoreSheet.tsx";
import { useSheet } from "../sheet/useSheet.ts";
import { Page } from "../ui/Page.tsx";
import { Loading, Problem } from "../ui/Status.tsx";
import { standing } from "./describe.ts";

function FullSheet({ sheet }: { sheet: Sheet }) {
  const props = { names: sheet.names, lines: sheet.lines, starts: sheet.starting_scores, you: sheet.seat };
  return (
    <>
      <h2>{standing(sheet)}</h2>
      <RaceChart {...props} />
      <ScoreSheet {...props} totals={sheet.totals} winners={sheet.winners} />
    </>
  );
}

export default function SheetScreen() {
  const { id, game } = useRoute().params;
  const { data, failure, reload } = useSheet(id, Number(game));
  return (
    <Page title="Score sheet" back="/games">
      {failure
        ? <Problem message={failure.message} retry={failure instanceof Refusal ? undefined : reload} />
        : data
        ? <FullSheet sheet={data} />
        : <Loading />}
    </Page>
  );
}
