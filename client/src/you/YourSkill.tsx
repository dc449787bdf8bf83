import type { SkillPage } from "../api/types.ts";
import type { Answer } from "../api/useAnswer.ts";
import { say } from "../app/messages.ts";
import { amongLevels } from "../app/skill.ts";
import { average } from "../app/words.ts";
import { Headline } from "../progress/Headline.tsx";
import { GRADING } from "../progress/words.ts";
import { SkillChart } from "./SkillChart.tsx";

function meaning(page?: SkillPage): string {
  if (page?.status !== "ready") return GRADING;
  if (page.skill !== null) return amongLevels(page.skill);
  return say("It shows after a few more hands with no hint or take-back.");
}

/** For the felt of You. The chart's room is kept while the coach works. */
export function YourSkill({ asked: { data: page, failure } }: { asked: Answer<SkillPage> }) {
  const tooSoon = page?.status === "ready" && page.skill === null;
  return (
    <Headline
      figure={page?.skill ? average(page.skill) : null}
      title={page?.skill && page.provisional ? say("Your skill, provisionally") : say("Your skill")}
      detail={failure?.message ?? meaning(page)}
    >
      {!tooSoon && <SkillChart history={page?.history ?? []} />}
    </Headline>
  );
}
