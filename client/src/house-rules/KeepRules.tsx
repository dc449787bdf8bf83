import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { Rules, SavedRules } from "../api/types.ts";
import { type Answer, useAnswer } from "../api/useAnswer.ts";
import { isolated } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { TextField } from "../ui/TextField.tsx";
import { toast } from "../ui/Toast.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { sameRules } from "./rules.ts";

export const useSavedRules = (): Answer<SavedRules[]> => useAnswer(() => api.GET("/api/rules/saved"));

export function savedAs(saved: Answer<SavedRules[]>, rules: Rules): string | undefined {
  return saved.data?.find((kept) => sameRules(kept.rules, rules))?.name;
}

interface Props {
  rules: Rules;
  saved: Answer<SavedRules[]>;
  suggestedName?: string;
  /** Told the rules as they were kept, in the server's spelling. */
  onKept?: (rules: Rules) => void;
}

/** Keeps these rules under a name, or removes them if they are already kept. */
export function KeepRules({ rules, saved, suggestedName = "", onKept }: Props) {
  const [name, setName] = useState(suggestedName);
  const kept = savedAs(saved, rules);
  const replaced = saved.data?.find((other) => other.name.toLowerCase() === name.trim().toLowerCase());

  const [keep, error] = useSubmit(async () => {
    if (!name.trim()) throw new Error("Give these rules a name first.");
    // Three players can be dealt the most, so only rules that work for nobody are refused.
    const spelled = await answer(api.POST("/api/rules/preview", { body: { rules, seats: 3 } }));
    await answer(api.POST("/api/rules/saved", { body: { name, rules } }));
    onKept?.(spelled.rules as Rules);
    saved.reload();
  });

  async function remove(name: string) {
    await answer(api.POST("/api/rules/saved/remove", { body: { name } }));
    setName(name);
    toast(`${isolated(name)} is no longer among your rules.`);
    saved.reload();
  }

  if (kept) {
    return (
      <div class="stack">
        <p role="status">
          Kept as <b>{isolated(kept)}</b>, for any game that you start.
        </p>
        <Button onClick={() => remove(kept)}>Remove from my rules</Button>
      </div>
    );
  }
  return (
    <form class="stack" onSubmit={keep}>
      <TextField
        label="Name these rules"
        placeholder="Grandma’s rules"
        maxLength={40}
        value={name}
        onInput={setName}
        detail={replaced && `This replaces the rules that you kept as ${isolated(replaced.name)}.`}
        error={error}
      />
      <Button submit>Keep these rules</Button>
    </form>
  );
}
