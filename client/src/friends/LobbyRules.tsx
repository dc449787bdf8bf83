import type { RuleChanges } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { ruleSheetPath } from "../house-rules/link.ts";
import { RuleSentences } from "../house-rules/RuleSentences.tsx";
import { GameLength } from "../setup/GameLength.tsx";
import { lastRules } from "../setup/lastRules.ts";
import { LengthChoice } from "../setup/LengthChoice.tsx";
import { RulesRow } from "../setup/RulesRow.tsx";
import { usePreview } from "../setup/usePreview.ts";
import { Button } from "../ui/Button.tsx";
import type { FriendsProps } from "./seats.ts";

export function LobbyRules({ view: { rules, players, clock, may_host }, send }: FriendsProps) {
  const preview = usePreview(rules, players, { friends: true });

  async function change(rules: RuleChanges) {
    await send("settings", { rules });
    lastRules.value = rules;
  }

  if (may_host) {
    return (
      <section class="lobby-rules stack">
        <LengthChoice friends rules={rules} seats={players} onChange={change} />
        <RulesRow rules={rules} seats={players} onChange={change} />
      </section>
    );
  }
  return (
    <section class="lobby-rules stack">
      <h2>{say("The rules")}</h2>
      <GameLength preview={preview} />
      <RuleSentences rules={rules} seats={players} />
      {clock > 0 && (
        <p>
          {sayCount(
            "You have {count} second for each move.",
            "You have {count} seconds for each move.",
            clock,
          )}
        </p>
      )}
      <Button kind="quiet" href={ruleSheetPath({ name: "", players, rules })}>
        {say("Rule sheet to share or print")}
      </Button>
    </section>
  );
}
