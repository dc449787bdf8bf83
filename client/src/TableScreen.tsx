import { useRoute } from "preact-iso";
import { useLive } from "./api/live.ts";
import type { TableView } from "./api/types.ts";
import { hasServer } from "./app/address.ts";
import { say } from "./app/messages.ts";
import { PracticeTable, SoloTable } from "./coach/CoachedTable.tsx";
import { DailyTable } from "./daily/DailyTable.tsx";
import { FriendsTable, SeatLost } from "./friends/FriendsTable.tsx";
import { LessonTable } from "./learn/LessonTable.tsx";
import { MatchTable } from "./matches/MatchTable.tsx";
import { Button } from "./ui/Button.tsx";
import { Connection } from "./ui/Connection.tsx";
import { Loading, ProblemPage } from "./ui/Status.tsx";

/** Each kind of table has its own screen. Every other difference comes in the view. */
const TABLES = {
  solo: SoloTable,
  match: MatchTable,
  practice: PracticeTable,
  lesson: LessonTable,
  daily: DailyTable,
  friends: FriendsTable,
};

export default function TableScreen() {
  const { id } = useRoute().params;
  const live = useLive<TableView>(`/api/tables/${encodeURIComponent(id)}/live`);
  const view = live.view.value;
  if (live.status.value === "gone") {
    if (view?.among_friends) return <SeatLost />;
    const message = say(
      "This browser has no seat here. Yours may have moved to another phone, or the game may be gone.",
    );
    return (
      <ProblemPage title={say("Not your table")} message={message}>
        {hasServer && <Button kind="main" href="/join">{say("Join with a code")}</Button>}
      </ProblemPage>
    );
  }
  const Table = TABLES[view?.day ? "daily" : view?.kind ?? "solo"];
  return (
    <>
      <Connection live={live} />
      {view ? <Table key={id} live={live} view={view} /> : <Loading>{say("Finding your seat…")}</Loading>}
    </>
  );
}
