import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useReducer, useRef } from "preact/hooks";
import type { TableView } from "../api/types.ts";
import { easy } from "../app/easy.ts";
import { follow, opening, settled, upcoming } from "./playback.ts";
import { speaking } from "./preferences.ts";
import { type Scene, sceneOf } from "./scene.ts";

const READING_MS = 600;
const SPEAKING_MS = 1800;

export const SceneContext = createContext<Scene | null>(null);

/** What is on the screen now, for any component handed to a `Board`. */
export function useScene(): Scene {
  return useContext(SceneContext)!;
}

/** Plays views back as they arrive. */
export function usePlayback(latest: TableView): Scene {
  const shown = useRef(opening(latest));
  const [steps, step] = useReducer<number, void>((steps) => steps + 1, 0);
  // A hidden tab's timers crawl, and its title should say "Your turn" at once.
  const moment = useMemo(
    () => shown.current = document.hidden ? settled(latest) : follow(shown.current, latest),
    [latest, steps],
  );
  const scene = useMemo(() => sceneOf(moment), [moment]);
  // A trick's rest starts when its winner is known, which after your own card takes the server's answer.
  const since = useMemo(() => performance.now(), [steps, scene.trick?.winner]);

  useLayoutEffect(() => {
    const patience = { cardMs: speaking.peek() ? SPEAKING_MS : 0, readingMs: easy.peek() ? READING_MS : 0 };
    const next = upcoming(moment, latest, patience);
    if (!next) return;
    const timer = setTimeout(() => {
      shown.current = next.moment;
      step();
    }, since + next.after - performance.now());
    return () => clearTimeout(timer);
  }, [moment, latest]);

  return scene;
}
