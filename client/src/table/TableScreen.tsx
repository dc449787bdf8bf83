import { useRoute } from "preact-iso";
import { useLive } from "../api/live.ts";
import type { TableView } from "../api/types.ts";
import { Connection } from "../ui/Connection.tsx";
import { Loading, ProblemPage } from "../ui/Status.tsx";
import { LiveTable } from "./LiveTable.tsx";

export default function TableScreen() {
  const { id } = useRoute().params;
  const live = useLive<TableView>(`/api/tables/${encodeURIComponent(id)}/live`);
  const view = live.view.value;
  if (live.status.value === "gone") {
    const message =
      "This game is gone, or was begun in another browser. To join friends, ask them for their link or code.";
    return <ProblemPage title="Not your table" message={message} />;
  }
  return (
    <>
      <Connection live={live} />
      {view ? <LiveTable key={id} live={live} view={view} /> : <Loading>Finding your seat…</Loading>}
    </>
  );
}
