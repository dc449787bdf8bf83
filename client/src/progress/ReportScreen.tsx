import { useRoute } from "preact-iso";
import { cameFrom } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { reviewPath, sheetPath } from "../app/paths.ts";
import { Page } from "../ui/Page.tsx";
import { MissingPage } from "../ui/Status.tsx";
import { Lessons, Overview, result, useReport } from "./Report.tsx";

function ReportPage({ id, game }: { id: string; game: number }) {
  const asked = useReport(id, game);
  const report = asked.data?.status === "ready" && asked.data;
  return (
    <Page
      title={say("Your game")}
      subtitle={report && result(report)}
      hero={report && <Overview report={report} />}
      back={cameFrom() ?? sheetPath(id, game)}
    >
      <Lessons asked={asked} review={(hand) => reviewPath(id, game, hand)} />
    </Page>
  );
}

export default function ReportScreen() {
  const { id, game } = useRoute().params;
  if (!/^[1-9]\d{0,5}$/.test(game)) return <MissingPage />;
  return <ReportPage key={`${id} ${game}`} id={id} game={Number(game)} />;
}
