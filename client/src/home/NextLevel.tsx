import { useEffect } from "preact/hooks";
import type { Level } from "../api/types.ts";
import { useSkillSoFar } from "../api/useSkill.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { recalled, remember } from "../app/remembered.ts";
import { stepOf, yourSkill } from "../app/skill.ts";
import { LEVEL_NAMES } from "../app/words.ts";
import { lastSolo } from "../setup/lastRules.ts";
import { MenuButton } from "../ui/Button.tsx";

/** How many games the reader had finished when each level was first suggested. */
const FIRST_SUGGESTED = "first-suggested-";

/** For Play, once the reader has outgrown their computers. A game later, it says no more of that level. */
export function NextLevel({ finished }: { finished: number }) {
  const navigate = useNavigate();
  const page = useSkillSoFar();
  const level = page && !page.provisional && page.next_level;
  const isDue = level && stepOf(level) > stepOf(lastSolo.value.level) &&
    recalled(FIRST_SUGGESTED + level, finished) === finished;
  useEffect(() => void (isDue && remember(FIRST_SUGGESTED + level, finished)), [isDue]);

  function choose(level: Level) {
    lastSolo.value = { ...lastSolo.value, level };
    navigate("/new");
  }

  if (!isDue) return null;
  const title = say("Ready for {level}?", { level: LEVEL_NAMES[level] });
  return <MenuButton title={title} detail={yourSkill(page)} onClick={() => choose(level)} />;
}
