import clsx from "clsx";
import { useLocation, useRoute } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import { useLive } from "../api/live.ts";
import type { PadView } from "../api/types.ts";
import { useReturn } from "../app/history.ts";
import { useAwake } from "../app/useAwake.ts";
import { useMedia } from "../app/useMedia.ts";
import { Button } from "../ui/Button.tsx";
import { Connection } from "../ui/Connection.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { JoinCodes } from "../ui/Invitation.tsx";
import { Page } from "../ui/Page.tsx";
import { Loading, ProblemPage } from "../ui/Status.tsx";
import { Finish } from "./Finish.tsx";
import { Following } from "./Following.tsx";
import { Keeping } from "./Keeping.tsx";
import { useOutbox } from "./outbox.ts";
import { PadHeader } from "./PadHeader.tsx";
import { PadMenu } from "./PadMenu.tsx";
import { PadSheet } from "./PadSheet.tsx";
import { Unwritten } from "./Unwritten.tsx";
import { type Pad, PadContext, padPath, usePadOf } from "./usePad.ts";
import "./PadScreen.css";

const GONE = "This pad is gone, or was begun in another browser. To follow one, ask its keeper for the code.";

function OpenPad({ live, outbox, view }: Pick<Pad, "live" | "outbox" | "view">) {
  const pad = usePadOf(live, outbox, view);
  const { hands, current, waiting } = pad;
  const { query, url } = useLocation();
  const returnTo = useReturn();
  const [open, setOpen] = useState<"menu" | "sheet" | null>(null);
  const roomy = useMedia("(min-width: 56rem) and (min-height: 32rem)");
  const close = () => setOpen(null);
  useEffect(close, [url, view.keeper]);
  useAwake();

  const asked = hands[Number(query.hand) - 1];
  const hand = view.keeper && asked?.result ? asked : current;
  const refusal = outbox.refusal.value;
  const Writing = view.keeper ? Keeping : Following;
  return (
    <PadContext.Provider value={pad}>
      <main class={clsx("pad", roomy && "pad-roomy", !view.keeper && "pad-followed")}>
        <PadHeader hand={hand} onMenu={() => setOpen("menu")}>
          {hand !== current
            ? <Button kind="outline" onClick={() => returnTo(padPath(view.id))}>Cancel</Button>
            : roomy
            ? view.code && (
              <p>
                Follow with code <b>{view.code}</b>
              </p>
            )
            : <Button kind="outline" onClick={() => setOpen("sheet")}>Scores</Button>}
        </PadHeader>
        {refusal !== null && waiting
          ? <Unwritten outbox={outbox} reason={refusal} />
          : hand
          ? <Writing hand={hand} />
          : <Finish />}
        {roomy && (
          <section class="pad-page stack" aria-label="Score sheet" tabIndex={0}>
            <PadSheet />
            <div class="panel">
              <JoinCodes code={view.code} invite={view.invite!} />
            </div>
          </section>
        )}
        {open === "sheet" && (
          <Dialog title="Scores" onClose={close}>
            <PadSheet />
          </Dialog>
        )}
        {open === "menu" && <PadMenu onClose={close} />}
      </main>
    </PadContext.Provider>
  );
}

export default function PadScreen() {
  const { id } = useRoute().params;
  const live = useLive<PadView>(`/api/pads/${encodeURIComponent(id)}/live`);
  const outbox = useOutbox(id, live);
  const view = live.view.value;
  if (live.status.value === "gone" || (view && view.form !== "pad")) {
    if (!outbox.waiting.value.length) return <ProblemPage title="Not your pad" message={GONE} />;
    return (
      <Page title="Not your pad">
        <Unwritten outbox={outbox} reason={GONE} />
      </Page>
    );
  }
  return (
    <>
      {!view?.keeper && <Connection live={live} />}
      {view ? <OpenPad live={live} outbox={outbox} view={view} /> : <Loading>Opening the pad…</Loading>}
    </>
  );
}
