import { useEffect, useRef, useState } from "preact/hooks";
import { say } from "../app/messages.ts";
import { useTabTitle } from "../app/title.ts";
import { announcements } from "./announcements.ts";
import { handTitle } from "./commentary.ts";
import type { Scene } from "./scene.ts";
import { cues } from "./sound/cues.ts";
import { playSound } from "./sound/speaker.ts";
import { hush, speak } from "./voice.ts";

const LINES_KEPT = 20;

/** Tells the game to those who are not looking: by screen reader, by voice, by sound and in the tab's title. */
export function Announcer({ scene }: { scene: Scene }) {
  const before = useRef<Scene | undefined>(undefined);
  const [lines, setLines] = useState<{ key: number; text: string }[]>([]);
  useTabTitle(scene.legal.length ? say("Your turn") : handTitle(scene));
  useEffect(() => {
    for (const text of announcements(before.current, scene)) {
      setLines((lines) => [...lines.slice(-LINES_KEPT), { key: (lines.at(-1)?.key ?? 0) + 1, text }]);
      speak(text);
    }
    if (before.current) cues(before.current, scene).forEach(playSound);
    before.current = scene;
  }, [scene]);
  useEffect(() => hush, []);
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-label={say("Commentary")}>
      {lines.map(({ key, text }) => <p key={key}>{text}</p>)}
    </div>
  );
}
