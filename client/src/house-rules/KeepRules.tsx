import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import { phoneOnly } from "../api/onPhone.ts";
import type { RuleChanges, SavedRules } from "../api/types.ts";
import { type Answer, useAnswer } from "../api/useAnswer.ts";
import { say, sayWith } from "../app/messages.ts";
import { isolated } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { TextField } from "../ui/TextField.tsx";
import { toast } from "../ui/Toast.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { sameRules } from "./rules.ts";

export const useSavedRules = (): Answer<SavedRules[]> => useAnswer(() => api.GET("/api/rules/saved"));

export function savedAs(saved: Answer<SavedRules[]>, rules: RuleChanges): string | undefined {
  return saved.data?.find((kept) => sameRules(kept.rules, rules))?.name;
}

interface Props {
  /** As the server spells them. */
  rules: RuleChanges;
  saved: Answer<SavedRules[]>;
  suggestedName?: string;
}

/** Keeps these rules under a name, or removes them if they are already kept. */
export function KeepRules({ rules, saved, suggestedName = "" }: Props) {
  const [name, setName] = useState(suggestedName);
  const kept = savedAs(saved, rules);
  const replaced = saved.data?.find((other) => other.name.toLowerCase() === name.trim().toLowerCase());

  const [keep, error] = useSubmit(async () => {
    if (!name.trim()) throw new Error(say("Give these rules a name first."));
    await answer(api.POST("/api/rules/saved", { body: { name, rules } }));
    saved.reload();
  });

  async function remove(name: string) {
    await answer(api.POST("/api/rules/saved/remove", { body: { name } }));
    setName(name);
    toast(say("{name} is no longer among your rules.", { name: isolated(name) }));
    saved.reload();
  }

  if (phoneOnly.value) return null;
  if (kept) {
    return (
      <div class="stack">
        <p role="status">
          {sayWith("Kept as {name}, for any game that you start.", { name: <b>{isolated(kept)}</b> })}
        </p>
        <Button onClick={() => remove(kept)}>{say("Remove from my rules")}</Button>
      </div>
    );
  }
  return (
    <form class="stack" onSubmit={keep}>
      <TextField
        label={say("Name these rules")}
        placeholder={say("Grandma’s rules")}
        maxLength={40}
        value={name}
        onInput={setName}
        detail={replaced &&
          say("This replaces the rules that you kept as {name}.", { name: isolated(replaced.name) })}
        error={error}
      />
      <Button submit>{say("Keep these rules")}</Button>
    </form>
  );
}
