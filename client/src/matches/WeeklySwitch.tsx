import type { Level } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { LEVEL_NAMES } from "../app/words.ts";
import { Select } from "../ui/Select.tsx";
import { Toggle } from "../ui/Toggle.tsx";
import { useWeeklyMatch, USUAL_LEVEL } from "./useWeeklyMatch.ts";

const LEVELS = Object.entries(LEVEL_NAMES).map(([value, label]) => ({ value: value as Level, label }));

/** For a club's keepers. */
export function WeeklySwitch({ club }: { club: string }) {
  const [weekly, setLevel] = useWeeklyMatch(club);
  const detail = weekly?.current && !weekly.level
    ? say("This week’s has begun, and runs to its end.")
    : say("Seven hands, dealt every Monday. It counts as one of the club’s games.");
  return (
    <div class="stack">
      <Toggle
        label={say("Weekly match")}
        detail={detail}
        checked={Boolean(weekly?.level)}
        disabled={!weekly}
        onChange={(on) => setLevel(on ? USUAL_LEVEL : null)}
      />
      {weekly?.level && (
        <Select label={say("Computers")} options={LEVELS} value={weekly.level} onChange={setLevel} />
      )}
    </div>
  );
}
