import type { FunctionComponent } from "preact";
import { useRef } from "preact/hooks";
import { answer, Refusal } from "../api/client.ts";
import type { Rules, RulesPreview } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { useUnfinished } from "../app/useUnfinished.ts";
import { askPreview, usePreview } from "../setup/usePreview.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { toast } from "../ui/Toast.tsx";
import { BiddingFields } from "./BiddingFields.tsx";
import { HandsFields } from "./HandsFields.tsx";
import { PlayFields, WinningFields } from "./PlayFields.tsx";
import { type FieldProps, sameRules, type Topic, TOPIC_NAMES } from "./rules.ts";
import { ScoringFields } from "./ScoringFields.tsx";
import { TrumpFields } from "./TrumpFields.tsx";
import { WorkedExample } from "./WorkedExample.tsx";
import "./TopicDialog.css";

const FIELDS: Record<Topic, FunctionComponent<FieldProps>> = {
  hands: HandsFields,
  trump: TrumpFields,
  bidding: BiddingFields,
  play: PlayFields,
  scoring: ScoringFields,
  winning: WinningFields,
};

interface Props {
  topic: Topic;
  opened: RulesPreview;
  seats: number;
  pad?: boolean;
  onChange: (rules: Rules) => unknown;
  onClose: () => void;
}

/** The controls behind one sentence. However it is closed, changes that can be played are kept. */
export function TopicDialog({ topic, opened, seats, pad, onChange, onClose }: Props) {
  const [rules, setRules] = useUnfinished("rules-in-dialog", opened.rules as Rules);
  const { data: preview = opened, current, failure } = usePreview(rules, seats, { pad });
  // It stays up between keystrokes, or it would flicker.
  const problem = useRef(failure);
  if (current || failure) problem.current = failure;
  const change = (changes: Partial<Rules>) => setRules((rules) => ({ ...rules, ...changes }));
  const Fields = FIELDS[topic];

  async function keep() {
    if (sameRules(rules, opened.rules)) return;
    const checked = current ?? await answer(askPreview(rules, seats, { pad }));
    await onChange(checked.rules as Rules);
  }

  function dismiss() {
    keep().catch(({ message }) => toast(say("The rules stay as they were. {why}", { why: message })));
    onClose();
  }

  const result = topic === "scoring"
    ? <WorkedExample preview={preview} />
    : <p>{preview.sentences.find((sentence) => sentence.topic === topic)?.text}</p>;
  const footer = (
    <>
      <div class="topic-result" aria-live="polite">
        {problem.current ? <p class="error">{problem.current.message}</p> : result}
      </div>
      <Button kind="main" disabled={failure instanceof Refusal} onClick={() => keep().then(onClose)}>
        {say("Done")}
      </Button>
    </>
  );
  return (
    <Dialog title={TOPIC_NAMES[topic]} onClose={dismiss} footer={footer}>
      <Fields rules={rules} change={change} opened={opened} preview={preview} seats={seats} />
    </Dialog>
  );
}
