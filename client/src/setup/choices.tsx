import { useId } from "preact/hooks";
import type { Level, SkillPage } from "../api/types.ts";
import { say, sayAs } from "../app/messages.ts";
import { LEVEL_NAMES } from "../app/words.ts";
import { Icon } from "../ui/Icon.tsx";
import { useChoosing } from "../ui/useChoosing.ts";
import "../ui/Choice.css";
import "./choices.css";

const FEWEST_SEATS = 2;
const MOST_SEATS = 10;
export const MOST_PAD_SEATS = 12;

/** How each level plays, from the weakest to the strongest. */
const LEVELS: Record<Level, string> = {
  gentle: say("They are new to the game, and often misjudge a bid."),
  easy: say("They guess their bids, and sometimes slip."),
  steady: say("They count their tricks, but forget what has gone."),
  normal: say("They count their tricks and play for their bids."),
  keen: say("They have a feel for the cards, but a short memory."),
  tough: say("They remember the high cards, and will spoil your bid."),
  sharp: say("They think hard about every card, and never peek."),
};

interface LevelProps {
  legend: string;
  /** Null marks none. */
  value: Level | null;
  onChange: (level: Level) => unknown;
  /** The reader's, which marks the levels that they have beaten and the next. */
  skill?: SkillPage;
}

function Marks({ level, skill }: { level: Level; skill: SkillPage }) {
  const [isNext, isBeaten] = [level === skill.next_level, skill.beaten.includes(level)];
  return (
    <small class="level-marks">
      {isNext && <b>{sayAs("level to play", "next for you")}</b>} {isBeaten && (
        <>
          <span>{sayAs("level", "beaten")}</span> <Icon name="check" />
        </>
      )}
    </small>
  );
}

export function LevelChoice({ legend, value, onChange, skill }: LevelProps) {
  const group = useId();
  const [chosen, choose] = useChoosing(value, onChange);
  return (
    <fieldset class="choice level-choice">
      <legend>{legend}</legend>
      <div class="choice-options">
        {(Object.keys(LEVELS) as Level[]).map((level, place) => (
          <label key={level}>
            <input
              class="covering"
              type="radio"
              name={group}
              checked={level === chosen}
              onChange={() => choose(level)}
            />
            <span aria-hidden="true" data-step={place + 1} />
            {LEVEL_NAMES[level]} {skill && <Marks level={level} skill={skill} />}
          </label>
        ))}
      </div>
      <p class="muted">{chosen && LEVELS[chosen]}</p>
    </fieldset>
  );
}

interface SeatsProps {
  value: number;
  /** If a promise that it returns fails, a toast says why and the number goes back. */
  onChange: (seats: number) => unknown;
  most?: number;
  label?: string;
}

export function SeatsChoice({ value, onChange, most = MOST_SEATS, label = say("Players") }: SeatsProps) {
  const legend = useId();
  // Quick taps count on from the number that is on its way to the server.
  const [seats, choose] = useChoosing(value, onChange);

  function step(to: number, icon: "minus" | "plus", spoken: string) {
    const barred = to < FEWEST_SEATS || to > most;
    const ask = () => barred || choose(to);
    return (
      <button type="button" aria-label={spoken} aria-disabled={barred} data-repeats onClick={ask}>
        <Icon name={icon} />
      </button>
    );
  }

  return (
    <div class="seats-choice" role="group" aria-labelledby={legend}>
      <b id={legend}>{label}</b>
      {step(seats - 1, "minus", say("Fewer players"))}
      <output>{seats}</output>
      {step(seats + 1, "plus", say("More players"))}
    </div>
  );
}
