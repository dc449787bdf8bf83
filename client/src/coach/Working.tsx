import type { Readiness } from "../api/useReady.ts";
import "./Working.css";

/** How far the coach has got. `doing` says with what. */
export function Working({ state: { progress }, doing }: { state: Readiness; doing: string }) {
  return (
    <label class="panel stack coach-working">
      {doing}
      <progress value={progress} />
    </label>
  );
}
