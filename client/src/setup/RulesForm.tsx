import clsx from "clsx";
import { answer } from "../api/client.ts";
import type { RuleChanges, Rules, RulesPreview } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { useUnfinished } from "../app/useUnfinished.ts";
import { GameChoice } from "../house-rules/GameChoice.tsx";
import { KeepRules, savedAs, useSavedRules } from "../house-rules/KeepRules.tsx";
import { ruleSheetPath } from "../house-rules/link.ts";
import { type Topic, TOPIC_NAMES } from "../house-rules/rules.ts";
import { UsualStreaks } from "../house-rules/StakesFields.tsx";
import { TopicDialog } from "../house-rules/TopicDialog.tsx";
import { Button } from "../ui/Button.tsx";
import { Disclosure } from "../ui/Disclosure.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useAction } from "../ui/useAction.ts";
import { askPreview, usePreview } from "./usePreview.ts";
import "./RulesForm.css";

interface Props {
  rules: RuleChanges;
  /** Told once for each game chosen or sentence changed. It may return a promise, and fail. */
  onChange: (rules: RuleChanges) => unknown;
  seats: number;
  /** For real cards, which allow more players and larger hands. */
  pad?: boolean;
  /** Leaves out keeping and sharing. */
  draft?: boolean;
}

/** The game by its name, read back in sentences, each of which opens its own controls. */
export function RulesForm({ rules, onChange, seats, pad, draft }: Props) {
  // Read as for a pad, so that hands too large for this table can still be seen and put right.
  const { data: preview } = usePreview(rules, seats, { pad: true });
  const latest = preview && { ...preview.rules, ...rules } as Rules;
  const saved = useSavedRules();
  const [tapped, setTapped] = useUnfinished<{ topic: Topic; opened: RulesPreview } | null>("topic", null);
  // Asks afresh, as the sentences on the screen may be a moment behind the rules.
  const [open] = useAction(async (topic: Topic) =>
    setTapped({ topic, opened: await answer(askPreview(rules, seats, { pad: true })) })
  );
  return (
    <div class="rules-form stack">
      <GameChoice rules={rules} preview={preview} saved={saved.data ?? []} onChange={onChange} />
      {latest?.preset === "romanian-whist" && <UsualStreaks rules={latest} onChange={onChange} />}
      <p class="muted">{say("Tap any rule that you play differently.")}</p>
      <ul class="rules-form-sentences menu">
        {preview?.sentences.map(({ topic, text, changed }) => (
          <li key={topic} class={clsx(changed && "rules-form-changed")}>
            <button
              type="button"
              aria-haspopup="dialog"
              onClick={() =>
                open(topic)}
            >
              <span>
                <b>{TOPIC_NAMES[topic]}</b> {text}
              </span>
              <Icon name="onward" />
            </button>
          </li>
        ))}
      </ul>
      {preview && !draft && (
        <Disclosure title={say("Keep or share these rules")}>
          <KeepRules rules={preview.rules} saved={saved} />
          <Button href={ruleSheetPath({ name: savedAs(saved, preview.rules) ?? "", players: seats, rules })}>
            {say("Rule sheet to share or print")}
          </Button>
        </Disclosure>
      )}
      {tapped && (
        <TopicDialog
          {...tapped}
          seats={seats}
          pad={pad}
          onChange={onChange}
          onClose={() => setTapped(null)}
        />
      )}
    </div>
  );
}
