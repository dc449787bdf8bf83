import type { SkillPage, TableView } from "../api/types.ts";
import { useSkill } from "../api/useSkill.ts";
import { say } from "../app/messages.ts";
import { yourSkill } from "../app/skill.ts";
import { average } from "../app/words.ts";
import { Icon } from "../ui/Icon.tsx";
import { reportPathAt } from "./paths.ts";
import { SkillScale } from "./SkillScale.tsx";
import "./OnYou.css";

/** What this game did to the figure, if it is the last that counted. */
function Movement({ page, view }: { page: SkillPage; view: TableView }) {
  const [before, after] = [page.history.at(-2)?.skill, page.history.at(-1)];
  if (!before || !after?.skill || after.id !== view.id || after.game !== view.game) return null;
  if (after.skill === before) return <span class="on-you-moved">{say("no change")}</span>;
  const [rose, by] = [after.skill > before, average(Math.abs(after.skill - before))];
  return (
    <span class="on-you-moved" data-rose={rose}>
      <span aria-hidden="true">{rose ? "▲" : "▼"} {by}</span>
      <span class="visually-hidden">{rose ? say("up {by}", { by }) : say("down {by}", { by })}</span>
    </span>
  );
}

/** For Final scores: the viewer's skill and how it moved, which leads to the coach's report. */
export function OnYou({ view }: { view: TableView }) {
  const page = useSkill(view.id, view.game).data;
  const tooSoon = page?.status === "ready" && page.skill === null;
  return (
    <a class="on-you" href={reportPathAt(view)}>
      <span>
        <b>
          {page?.skill ? yourSkill(page) : tooSoon ? say("Too soon to tell your skill") : say("Your skill")}
        </b>{" "}
        {page && <Movement page={page} view={view} />}
      </span>{" "}
      <SkillScale skill={page?.skill ?? null} />
      <span class="on-you-onward">
        {say("Report")} <Icon name="onward" />
      </span>
    </a>
  );
}
