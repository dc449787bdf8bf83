import clsx from "clsx";
import { useLocation } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import type { Live } from "../api/live.ts";
import type { PadGameView, PadView } from "../api/types.ts";
import { hasServer } from "../app/address.ts";
import { useReturn } from "../app/history.ts";
import { say, sayWith } from "../app/messages.ts";
import { useAwake } from "../app/useAwake.ts";
import { useMedia } from "../app/useMedia.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { JoinCodes } from "../ui/Invitation.tsx";
import { Finish } from "./Finish.tsx";
import { Following } from "./Following.tsx";
import { useDeclining } from "./handover.tsx";
import { Keeping } from "./Keeping.tsx";
import type { Outbox } from "./outbox.ts";
import { PadHeader } from "./PadHeader.tsx";
import { PadMenu } from "./PadMenu.tsx";
import { PadSheet } from "./PadSheet.tsx";
import { noteOpened } from "./recent.ts";
import { Unwritten } from "./Unwritten.tsx";
import { type Pad, PadContext, usePadOf } from "./usePad.ts";

interface Props {
  live: Live<PadView>;
  outbox: Outbox;
  view: PadView;
  shown: PadGameView;
}

function useNoting({ view: { id, keeper }, game: { current, hands }, isEarlier }: Pad): void {
  const progress = current ? { hand: current.number, hands: hands.length } : null;
  useEffect(() => {
    if (!isEarlier) noteOpened({ id, keeper, progress });
  }, [id, keeper, isEarlier, progress?.hand, progress?.hands]);
}

export function OpenPad({ live, outbox, view, shown }: Props) {
  const pad = usePadOf(live, outbox, view, shown);
  const { hand, correcting, game: { game, columns } } = pad;
  const { url } = useLocation();
  const returnTo = useReturn();
  const [open, setOpen] = useState<"menu" | "sheet" | null>(null);
  const roomy = useMedia("(min-width: 50rem) and (min-height: 32rem)");
  const close = () => setOpen(null);
  useEffect(close, [url, view.keeper]);
  useAwake();
  useNoting(pad);
  useDeclining(view);

  function corner() {
    if (correcting) {
      return <Button kind="outline" onClick={() => returnTo(pad.path())}>{say("Cancel")}</Button>;
    }
    if (pad.isEarlier) return null;
    if (!roomy) return <Button kind="outline" onClick={() => setOpen("sheet")}>{say("Scores")}</Button>;
    return hasServer && view.code && <p>{sayWith("Follow with code {code}", { code: <b>{view.code}</b> })}
    </p>;
  }

  function work() {
    const refusal = outbox.refusal.value;
    if (refusal !== null && pad.waiting) {
      return <Unwritten outbox={outbox} reason={refusal} columns={columns} />;
    }
    if (!hand) return <Finish sheetBeside={roomy} />;
    return view.keeper ? <Keeping key={`${game} ${hand.number}`} hand={hand} /> : <Following hand={hand} />;
  }

  return (
    <PadContext.Provider value={pad}>
      <main class={clsx("pad", roomy && "pad-roomy", !view.keeper && "pad-followed")}>
        <PadHeader onMenu={() => setOpen("menu")}>{corner()}</PadHeader>
        {work()}
        {roomy && (
          <section class="pad-page stack" aria-label={say("Scores")} tabIndex={0}>
            <PadSheet />
            {hasServer && (
              <div class="panel">
                <JoinCodes code={view.code} invite={view.invite!} />
              </div>
            )}
          </section>
        )}
        {open === "sheet" && (
          <Dialog title={say("Scores")} onClose={close}>
            <PadSheet />
          </Dialog>
        )}
        {open === "menu" && <PadMenu onClose={close} />}
      </main>
    </PadContext.Provider>
  );
}
