import type { MatchSummary } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { dotted, LEVEL_NAMES, listed } from "../app/words.ts";
import { RuleSentences } from "../house-rules/RuleSentences.tsx";
import { Disclosure } from "../ui/Disclosure.tsx";

export function Opponents({ levels, rules }: Pick<MatchSummary, "levels" | "rules">) {
  const met = new Set(levels.flatMap((level) => level ? LEVEL_NAMES[level] : []));
  return (
    <Disclosure title={dotted(say("Against {level}", { level: listed([...met]) }), say("Rules"))}>
      <RuleSentences rules={rules} seats={levels.length} />
    </Disclosure>
  );
}
