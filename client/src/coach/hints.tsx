import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { Hint, TableView } from "../api/types.ts";
import type { TableExtras } from "../table/Table.tsx";
import { useScene } from "../table/useScene.ts";
import { Button } from "../ui/Button.tsx";
import { Note } from "./Note.tsx";
import { command, percent } from "./words.ts";

/** The coach's hint once it has been asked for, and the way to ask. A hint lasts for its turn. */
export function useHint({ id, turn }: TableView): [Hint | undefined, () => Promise<void>] {
  const [given, setGiven] = useState<{ turn: number; hint: Hint } | null>(null);
  const params = { path: { id }, query: { turn } };
  const ask = async () =>
    setGiven({ turn, hint: await answer(api.GET("/api/tables/{id}/hint", { params })) });
  return [given?.turn === turn ? given.hint : undefined, ask];
}

export function HintNote({ hint }: { hint: Hint }) {
  return <Note title={command(hint.move)} aside={`${percent(hint.chance)} to make it`}>{hint.reason}</Note>;
}

function HintButton({ onClick }: { onClick: () => unknown }) {
  return <Button kind="outline" disabled={!useScene().legal.length} onClick={onClick}>Hint</Button>;
}

function ShownHint({ hint }: { hint?: Hint }) {
  const { legal } = useScene();
  return <div aria-live="polite">{hint && legal.length > 0 && <HintNote hint={hint} />}</div>;
}

/** The Hint button and what it shows, for a table against computers. */
export function useHintButton(view: TableView): TableExtras {
  const [hint, ask] = useHint(view);
  return { suggested: hint?.move, note: <ShownHint hint={hint} />, actions: <HintButton onClick={ask} /> };
}
