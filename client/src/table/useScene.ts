import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useReducer, useRef } from "preact/hooks";
import type { TableView } from "../api/types.ts";
import { follow, settled, upcoming } from "./playback.ts";
import { type Scene, sceneOf } from "./scene.ts";

export const SceneContext = createContext<Scene | null>(null);

/** What is on the screen now, for any component handed to a `Table`. */
export function useScene(): Scene {
  return useContext(SceneContext)!;
}

/** Plays views back as they arrive. */
export function usePlayback(latest: TableView): Scene {
  const shown = useRef({ moment: settled(latest), since: 0 });
  const [steps, step] = useReducer<number, void>((steps) => steps + 1, 0);
  const moment = useMemo(() => shown.current.moment = follow(shown.current.moment, latest), [latest, steps]);

  useLayoutEffect(() => {
    const next = upcoming(moment, latest);
    if (!next) return;
    const timer = setTimeout(() => {
      shown.current = { moment: next.moment, since: performance.now() };
      step();
    }, shown.current.since + next.after - performance.now());
    return () => clearTimeout(timer);
  }, [moment, latest]);

  return useMemo(() => sceneOf(moment), [moment]);
}
