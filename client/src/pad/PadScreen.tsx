import { useLocation, useRoute } from "preact-iso";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Live, useLive } from "../api/live.ts";
import type { PadView } from "../api/types.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { padPath } from "../app/paths.ts";
import { Button } from "../ui/Button.tsx";
import { Connection } from "../ui/Connection.tsx";
import { Page } from "../ui/Page.tsx";
import { Loading, ProblemPage } from "../ui/Status.tsx";
import { OpenPad } from "./OpenPad.tsx";
import { type Outbox, useOutbox } from "./outbox.ts";
import { lastView, noteGone } from "./recent.ts";
import { Unwritten } from "./Unwritten.tsx";
import "./PadScreen.css";

const NOT_YOURS = say("Not your pad");
const GONE = say(
  "This pad is gone, or was begun in another browser. To follow one, ask its keeper for the code.",
);

/** The server's view, or until that comes the one that this browser last had. */
function useView(id: string, live: Live<PadView>, outbox: Outbox): { view: PadView | null; gone: boolean } {
  const last = useMemo(() => lastView(id), [id]);
  const heard = live.view.value;
  const gone = live.status.value === "gone" || (heard !== null && heard.form !== "pad");
  // Entries that were never written still need the players' names.
  const stranded = outbox.waiting.length > 0;
  useLayoutEffect(() => {
    if (gone) noteGone(id);
    if (gone ? !stranded : heard) last.value = gone ? null : heard;
  }, [heard, gone, stranded]);
  return { view: gone ? last.peek() : heard ?? last.peek(), gone };
}

/** Asks the server to turn back to an earlier game. */
function Reopening({ live, id, game }: { live: Live<PadView>; id: string; game: number }) {
  const [refusal, setRefusal] = useState<string>();
  useEffect(() => {
    live.send("reopen", { game }).catch((failure) => setRefusal(failure.message));
  }, [live, game]);
  const offline = live.status.value === "offline" &&
    say("An earlier game opens once the connection is back.");
  const message = refusal ?? offline;
  if (!message) return <Loading>{say("Opening the pad…")}</Loading>;
  return (
    <ProblemPage title={say("Correct game {game}", { game })} message={message}>
      <Button href={padPath(id)}>{say("Open the pad")}</Button>
    </ProblemPage>
  );
}

/** The earlier game that the address asks for. It is given up if another tab turns the pad to a different one. */
function useWantedGame(id: string, heard: PadView | null): number {
  const wanted = Number(useLocation().query.game);
  const navigate = useNavigate();
  const opened = useMemo(() => ({ once: false }), [wanted]);
  opened.once ||= heard?.earlier?.game === wanted;
  // The latest game's number must go too, or Play again would make it an earlier one.
  const lapsed = wanted === heard?.game || (opened.once && (heard?.earlier?.game ?? wanted) !== wanted);
  useEffect(() => {
    if (lapsed) navigate(padPath(id), true);
  }, [lapsed]);
  return lapsed ? 0 : wanted;
}

export default function PadScreen() {
  const { id } = useRoute().params;
  const live = useLive<PadView>(`/api/pads/${encodeURIComponent(id)}/live`);
  const wanted = useWantedGame(id, live.view.value);
  const outbox = useOutbox(id, live.send);
  const { view, gone } = useView(id, live, outbox);
  if (gone && !outbox.waiting.length) return <ProblemPage title={NOT_YOURS} message={GONE} />;
  if (gone) {
    return (
      <Page title={NOT_YOURS}>
        <Unwritten outbox={outbox} reason={GONE} columns={view?.columns ?? []} />
      </Page>
    );
  }
  if (!view && live.status.value === "offline") {
    const message = say(
      "This pad has not been opened in this browser yet, so it opens once the connection is back.",
    );
    return <ProblemPage title={say("Score pad")} message={message} />;
  }
  if (!view) return <Loading>{say("Opening the pad…")}</Loading>;
  const isEarlier = wanted >= 1 && wanted < view.game;
  const shown = isEarlier ? view.earlier : view;
  if (!shown || (isEarlier && shown.game !== wanted)) return <Reopening live={live} id={id} game={wanted} />;
  return (
    <>
      {!view.keeper && <Connection live={live} />}
      <OpenPad live={live} outbox={outbox} view={view} shown={shown} />
    </>
  );
}
