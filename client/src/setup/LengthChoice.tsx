import { useId, useRef } from "preact/hooks";
import { answer } from "../api/client.ts";
import type { RuleChanges } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { GAME_NAMES, gameOf } from "../house-rules/rules.ts";
import { useChoosing } from "../ui/useChoosing.ts";
import { type Length, lengthOf, LENGTHS } from "./lengths.ts";
import { askPreview, usePreview } from "./usePreview.ts";
import "./choices.css";

interface Props {
  rules: RuleChanges;
  seats: number;
  friends?: boolean;
  /** It may return a promise, and fail. */
  onChange: (rules: RuleChanges) => unknown;
}

interface OptionProps extends Omit<Props, "onChange"> {
  group: string;
  name: string;
  checked: boolean;
  onChoose: () => void;
}

function Option({ rules, seats, friends, group, name, checked, onChoose }: OptionProps) {
  const { data, failure } = usePreview(rules, seats, { friends });
  const figures = !failure && data;
  return (
    <label>
      <input class="covering" type="radio" name={group} checked={checked} onChange={onChoose} />
      <b>{name}</b> <span>{figures && sayCount("{count} hand", "{count} hands", data.sizes.length)}</span>
      {" "}
      <span>{figures && say("{minutes} min", { minutes: data.minutes })}</span>
    </label>
  );
}

/** Changes the hands of a game, and none of its other rules. */
export function LengthChoice({ rules, onChange, ...table }: Props) {
  const group = useId();
  const chosen = lengthOf(rules);
  const game = gameOf(rules.preset);
  // A look at the other lengths does not lose a family's own hands.
  const own = useRef<Omit<Length, "game"> | null>(null);
  if (!chosen) {
    const { preset, schedule = null, cap = null } = rules;
    const name = game === "river" || schedule || cap ? say("Our own hands") : GAME_NAMES[game];
    own.current = { name, hands: { preset, schedule, cap } };
  }
  const lengths = own.current ? [...LENGTHS, own.current] : LENGTHS;

  const [shown, choose] = useChoosing((chosen ?? own.current)?.hands, async (hands: Length["hands"]) => {
    // A named game's preset brings other rules, which must be spelled out before it is replaced.
    const kept = game === "river"
      ? rules
      : (await answer(askPreview(rules, table.seats, { pad: true }))).rules;
    await onChange({ ...kept, ...hands });
  });

  return (
    <fieldset class="choice length-choice">
      <legend>{say("How long")}</legend>
      <div>
        {lengths.map(({ name, hands }) => (
          <Option
            key={name}
            {...table}
            rules={{ deck: rules.deck, full_deck: rules.full_deck, ...hands }}
            group={group}
            name={name}
            checked={hands === shown}
            onChoose={() => choose(hands)}
          />
        ))}
      </div>
    </fieldset>
  );
}
