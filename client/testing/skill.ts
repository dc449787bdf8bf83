import type { Level, SkillPage } from "../src/api/types.ts";
import { LEVEL_NAMES } from "../src/app/words.ts";

/** Someone's skill after games 1, 2 and so on at one table. */
export function skillAfter(
  figures: (number | null)[],
  changes: Partial<SkillPage> = {},
  id = "t",
): SkillPage {
  const skill = figures.at(-1) ?? null;
  return {
    status: "ready",
    progress: 1,
    skill,
    provisional: skill === null,
    weaker: null,
    history: figures.map((skill, at) => ({ id, game: at + 1, played_at: at, skill, provisional: !skill })),
    beaten: [],
    next_level: skill === null ? null : Object.keys(LEVEL_NAMES)[Math.ceil(skill) - 1] as Level,
    evidence: { bids: [], cards: [] },
    ...changes,
  };
}
