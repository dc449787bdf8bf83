import { useRoute } from "preact-iso";
import { useEffect } from "preact/hooks";
import { api } from "../api/client.ts";
import { useLive } from "../api/live.ts";
import type { TableView } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { padPath } from "../app/paths.ts";
import { Connection } from "../ui/Connection.tsx";
import { BigScreen } from "./BigScreen.tsx";
import { CodePage, Finding } from "./CodePage.tsx";

function Watched({ first }: { first: TableView }) {
  const live = useLive<TableView>(`/api/tables/${first.id}/live?screen=true`);
  if (live.status.value === "gone") return <CodePage to="watch" title={say("That table has closed")} />;
  return (
    <>
      <Connection live={live} />
      <BigScreen view={live.view.value ?? first} />
    </>
  );
}

function Invited({ invite }: { invite: string }) {
  const navigate = useNavigate();
  const watching = useAnswer(() => api.POST("/api/watch", { body: { invite, screen: true } }));
  const { data: view } = watching;
  useEffect(() => {
    if (view?.form === "pad") navigate(padPath(view.id), true);
  }, [view]);
  return view?.form === "table" ? <Watched first={view} /> : <Finding to="watch" {...watching} />;
}

export default function WatchScreen() {
  const { invite } = useRoute().params;
  if (invite) return <Invited key={invite} invite={invite} />;
  return (
    <CodePage to="watch" title={say("The big screen")}>
      <p>
        {say("Show the trick, the bids and the scores to the whole room. Nobody’s hand ever appears here.")}
      </p>
    </CodePage>
  );
}
