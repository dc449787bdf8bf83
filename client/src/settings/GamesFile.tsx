import { useRef, useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import { download } from "../api/download.ts";
import { patiently } from "../api/transmit.ts";
import type { BroughtIn } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

/** As in the server's documents/file.py. A browser that is cut off in mid-upload never shows the server's reason. */
const LARGEST_MB = 50;

function sentences({ games, dailies, updated, known, dailies_left_out: leftOut }: BroughtIn): string[] {
  const said = [
    games && sayCount("{count} game was added.", "{count} games were added.", games),
    dailies && sayCount("{count} Daily result was added.", "{count} Daily results were added.", dailies),
    updated &&
    sayCount("{count} game was brought up to date.", "{count} games were brought up to date.", updated),
    known && sayCount("You had {count} already.", "You had {count} already.", known),
    leftOut && sayCount(
      "{count} Daily result was left out: you have another attempt on its day, or that day has not come yet.",
      "{count} Daily results were left out: you have other attempts on their days, or those days have not come yet.",
      leftOut,
    ),
  ].filter((sentence) => typeof sentence === "string");
  return said.length ? said : [say("This file has no finished games.")];
}

async function bringIn(file: File): Promise<BroughtIn> {
  if (file.size > LARGEST_MB * 1024 * 1024) {
    throw new Error(say("A file can be at most {size} MB.", { size: LARGEST_MB }));
  }
  return await answer(api.POST("/api/me/import", { body: "", bodySerializer: () => file, ...patiently }));
}

type Outcome = "working" | BroughtIn | Error;

function Report({ outcome, onClose }: { outcome: Outcome; onClose: () => void }) {
  const done = outcome !== "working" && !(outcome instanceof Error);
  return (
    <Dialog title={say("Bring games in")} onClose={onClose}>
      <div class="stack" role="status">
        {outcome === "working" && <p>{say("Checking your games… A large file can take a few minutes.")}</p>}
        {outcome instanceof Error && <p>{outcome.message}</p>}
        {done && sentences(outcome).map((sentence) => <p key={sentence}>{sentence}</p>)}
      </div>
      {done && <Button kind="main" href="/you">{say("See my games")}</Button>}
    </Dialog>
  );
}

/** Two rows of a menu, which move a person's finished games by file. */
export function GamesFile() {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Outcome>();

  function chosen(input: HTMLInputElement) {
    const file = input.files?.[0];
    // So that the same file can be chosen again.
    input.value = "";
    if (!file) return;
    setOutcome("working");
    bringIn(file).then(setOutcome, setOutcome);
  }

  return (
    <>
      <MenuButton
        title={say("Save my games")}
        detail={say("Finished games and Daily results, in one file")}
        onClick={() => download(api.GET("/api/me/export", { parseAs: "blob", ...patiently }))}
      />
      <MenuButton
        title={say("Bring games in")}
        detail={say("From a file that you saved")}
        onClick={() => picker.current?.click()}
      />
      <input ref={picker} type="file" hidden onChange={(event) => chosen(event.currentTarget)} />
      {outcome && <Report outcome={outcome} onClose={() => setOutcome(undefined)} />}
    </>
  );
}
