import { useRef } from "preact/hooks";
import type { RuleChanges, RulesPreview, SavedRules } from "../api/types.ts";
import { sayAs } from "../app/messages.ts";
import type { Option } from "../ui/Choice.tsx";
import { Select } from "../ui/Select.tsx";
import { GAME_NAMES, gameOf, isChanged, type NamedGame, ourWay, sameRules } from "./rules.ts";

const NAMED: Option<RuleChanges>[] = Object.entries(GAME_NAMES).map(([preset, label]) => ({
  value: { preset: preset as NamedGame },
  label,
}));

interface Props {
  rules: RuleChanges;
  preview?: RulesPreview;
  saved: SavedRules[];
  onChange: (rules: RuleChanges) => unknown;
}

/** The game by its name: a family's own, or a well-known one. */
export function GameChoice({ rules, preview, saved, onChange }: Props) {
  const own = saved.map(({ name, rules }) => ({ value: rules, label: name }));
  const game = gameOf(preview?.rules.preset);
  const changed = preview && isChanged(preview);
  const kept = preview && own.find(({ value }) => sameRules(value, preview.rules));

  // Changes that have no name stay on offer, so that a look at another game does not lose them.
  const unnamed = useRef<Option<RuleChanges> | null>(null);
  if (preview && changed && !kept) {
    unnamed.current = { value: preview.rules, label: ourWay(game) };
  }

  const options = [...own, ...unnamed.current ? [unnamed.current] : [], ...NAMED];
  const described = kept ?? (changed ? unnamed.current : NAMED.find(({ value }) => value.preset === game));
  // A game that has just been chosen shows at once, before its preview has come.
  const chosen = options.find(({ value }) => value === rules) ?? described!;
  return (
    <Select
      label={sayAs("which variant", "Game")}
      options={options}
      value={chosen.value}
      onChange={onChange}
    />
  );
}
