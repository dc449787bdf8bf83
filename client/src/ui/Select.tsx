import clsx from "clsx";
import { useId } from "preact/hooks";
import type { Option } from "./Choice.tsx";
import { Icon, type IconName } from "./Icon.tsx";
import { useChoosing } from "./useChoosing.ts";
import "./Select.css";

interface Props<T> {
  label: string;
  /** The label is only spoken, as what is around it says enough. */
  unlabelled?: boolean;
  /** Stands for the label, in a box no wider than its words. */
  icon?: IconName;
  options: (Option<T> & { lang?: string })[];
  value: T;
  /** If a promise that it returns fails, a toast says why and the choice goes back. */
  onChange: (value: T) => unknown;
}

/** For a choice with too many options to lay out. */
export function Select<T>({ label, unlabelled, icon, options, value, onChange }: Props<T>) {
  const id = useId();
  const [chosen, choose] = useChoosing(value, onChange);
  return (
    <div class={clsx("select", icon && "select-small")}>
      <label for={id} class={clsx((unlabelled || icon) && "visually-hidden")}>{label}</label>
      {icon && <Icon name={icon} />}
      <select
        id={id}
        value={options.findIndex((option) => option.value === chosen)}
        onChange={(event) => choose(options[event.currentTarget.selectedIndex].value)}
      >
        {options.map(({ label, lang }, place) => (
          <option key={place} value={place} lang={lang}>{label}</option>
        ))}
      </select>
      <Icon name="onward" />
    </div>
  );
}
