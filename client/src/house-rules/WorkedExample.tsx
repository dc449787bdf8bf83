import type { RulesPreview } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { signed } from "../app/words.ts";
import "./WorkedExample.css";

/** A bid made, zero made, too few tricks and too many, as far as the largest hand allows. */
function examples(cards: number): number[][] {
  if (cards === 1) return [[1, 1], [0, 0], [1, 0], [0, 1]];
  const bid = Math.min(3, cards - 1);
  return [[bid, bid], [0, 0], [bid, bid - 1], [bid, Math.min(bid + 2, cards)]];
}

/** Says which hand the points are for, where its size counts. */
export function PointsNote({ preview: { points_cards } }: { preview: RulesPreview }) {
  if (points_cards === null) return null;
  return (
    <p class="muted">{sayCount("In a hand of {count} card.", "In a hand of {count} cards.", points_cards)}</p>
  );
}

export function WorkedExample({ preview }: { preview: RulesPreview }) {
  return (
    <>
      <dl class="worked-example">
        {examples(Math.max(...preview.sizes)).map(([bid, taken]) => (
          <div key={`${bid} ${taken}`} class={bid === taken ? "worked-example-made" : undefined}>
            <dt>{say("Bid {bid}, take\u00a0{taken}", { bid, taken })}</dt>
            <dd>{signed(preview.points[bid][taken])}</dd>
          </div>
        ))}
      </dl>
      <PointsNote preview={preview} />
    </>
  );
}
