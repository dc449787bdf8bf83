import type { MatchSummary } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { againstLevels, dotted } from "../app/words.ts";
import { RuleSentences } from "../house-rules/RuleSentences.tsx";
import { Disclosure } from "../ui/Disclosure.tsx";

export function Opponents({ levels, rules }: Pick<MatchSummary, "levels" | "rules">) {
  return (
    <Disclosure title={dotted(againstLevels(levels), say("Rules"))}>
      <RuleSentences rules={rules} seats={levels.length} />
    </Disclosure>
  );
}
