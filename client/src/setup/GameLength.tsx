import type { RulesPreview } from "../api/types.ts";
import type { Answer } from "../api/useAnswer.ts";
import { sayCount } from "../app/messages.ts";
import "./GameLength.css";

interface Props {
  preview: Answer<RulesPreview>;
  /** Leaves out the minutes, which are a guess for play on a screen. */
  untimed?: boolean;
}

/** The game's shape and length, or why it cannot be played. */
export function GameLength({ preview: { data, failure }, untimed }: Props) {
  return (
    <div class="game-length" aria-live="polite">
      {failure ? <p class="error">{failure.message}</p> : data && (
        <>
          <svg
            viewBox={`0 0 ${data.sizes.length} ${Math.max(...data.sizes)}`}
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            {data.sizes.map((size, hand) => <rect key={hand} x={hand} width={0.7} height={size} />)}
          </svg>
          <p>
            <b>{sayCount("{count} hand", "{count} hands", data.sizes.length)}</b>
            {!untimed && ` · ${sayCount("about {count} minute", "about {count} minutes", data.minutes)}`}
          </p>
        </>
      )}
    </div>
  );
}
