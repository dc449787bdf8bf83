import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../app/messages.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { bidsAgainstTricks, handTitle } from "./commentary.ts";
import { isFinished, type Scene } from "./scene.ts";
import { Trump } from "./Trump.tsx";
import "./Header.css";

const TITLES = { sheet: say("Scores"), menu: say("Menu") };

interface Props {
  scene: Scene;
  /** What the Scores button opens. */
  sheet?: ComponentChildren;
  menu: ComponentChildren;
  exit?: ComponentChildren;
}

export function Header({ scene, exit, ...contents }: Props) {
  const [open, setOpen] = useState<keyof typeof TITLES | null>(null);
  const over = scene.phase === "over";
  const doubled = scene.view.doubled && !scene.cut.length;
  // Whoever ends a game from the menu should see how it came out.
  useEffect(() => setOpen((open) => open === "menu" ? null : open), [over]);
  return (
    <header class="table-header">
      <IconButton icon="menu" label={TITLES.menu} onClick={() => setOpen("menu")} />
      <div class="table-progress">
        <h1>{handTitle(scene)}</h1>
        {!over && <p>{doubled && <b>{`${say("Double")} · `}</b>}{bidsAgainstTricks(scene)}</p>}
      </div>
      {!over && !scene.cut.length && <Trump view={scene.view} />}
      {contents.sheet && <Button kind="outline" onClick={() => setOpen("sheet")}>{TITLES.sheet}</Button>}
      {!isFinished(scene) && exit}
      {open && contents[open] && (
        <Dialog title={TITLES[open]} onClose={() => setOpen(null)}>{contents[open]}</Dialog>
      )}
    </header>
  );
}
