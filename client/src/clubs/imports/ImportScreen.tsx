import { useLocation, useRoute } from "preact-iso";
import { api } from "../../api/client.ts";
import { useAnswer } from "../../api/useAnswer.ts";
import { cameFrom, useNavigate } from "../../app/history.ts";
import { say } from "../../app/messages.ts";
import { useUnfinished } from "../../app/useUnfinished.ts";
import { Page } from "../../ui/Page.tsx";
import { Unanswered } from "../../ui/Status.tsx";
import { clubPath, managePath } from "../paths.ts";
import { DraftPage } from "./DraftPage.tsx";
import { Examples } from "./Examples.tsx";
import { FileChoice, type Pasting } from "./FileChoice.tsx";
import { PastImports } from "./PastImports.tsx";
import "./ImportScreen.css";

function StartPage({ id, ...pasting }: { id: string } & Pasting) {
  const { path } = useLocation();
  const navigate = useNavigate();
  const { data, failure, reload, retry } = useAnswer(
    () => api.GET("/api/clubs/{id}/imports", { params: { path: { id } } }),
    [id],
  );
  return (
    <Page title={say("Old results")} back={cameFrom() === clubPath(id) ? clubPath(id) : managePath(id)}>
      {(failure || !data) && <Unanswered failure={failure} retry={retry} />}
      {data && (
        <>
          <p>
            {say(
              "Bring in the spreadsheet that you have kept. You see what was read before anything is added.",
            )}
          </p>
          <FileChoice
            {...pasting}
            id={id}
            largest={data.largest_file}
            onRead={(draft) => navigate(`${path}?draft=${draft}`)}
          />
          <Examples />
          <PastImports id={id} imports={data.imports} onUndone={reload} />
        </>
      )}
    </Page>
  );
}

/** What was read has an address of its own, so that it outlasts a reload, and Back leads to another file. */
export default function ImportScreen() {
  const { params: { id }, query: { draft } } = useRoute();
  // Kept here, so that the cells are still there to be mended after Back.
  const [pasted, setPasted] = useUnfinished("pasted", "");
  if (draft) return <DraftPage key={draft} id={id} draftId={draft} />;
  return <StartPage id={id} pasted={pasted} setPasted={setPasted} />;
}
