/** A seat's cards, face down. They repeat what the table says in words, so they are not spoken. */

import { range } from "../app/range.ts";
import "./Backs.css";

/** More would only be a blur. */
const MOST_SHOWN = 8;

/** The cards still held, fanned behind the face. */
export function HeldBacks({ count }: { count: number }) {
  const shown = Math.min(count, MOST_SHOWN);
  return (
    <span class="held-backs" style={{ "--count": shown }}>
      {range(0, shown - 1).map((place) => <i key={place} class="back" style={{ "--place": place }} />)}
    </span>
  );
}

/** A small pile for each trick won. */
export function WonTricks({ count }: { count: number }) {
  return (
    <span class="won-tricks">
      {range(1, Math.min(count, MOST_SHOWN)).map((trick) => <i key={trick} class="back" />)}
    </span>
  );
}
