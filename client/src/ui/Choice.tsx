import clsx from "clsx";
import { useId } from "preact/hooks";
import { useChoosing } from "./useChoosing.ts";
import "./Choice.css";

export interface Option<T> {
  value: T;
  label: string;
  /** One line about it: beside each option in a list, below the chosen one in a row. */
  detail?: string;
}

interface Props<T> {
  legend: string;
  options: Option<T>[];
  value: T;
  /** If a promise that it returns fails, a toast says why and the choice goes back. */
  onChange: (value: T) => unknown;
  /** One option a line, for labels too long for a row of segments. */
  list?: boolean;
}

export function Choice<T>({ legend, options, value, onChange, list }: Props<T>) {
  const name = useId();
  const [chosen, choose] = useChoosing(value, onChange);
  const detail = !list && options.find((option) => option.value === chosen)?.detail;
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div class={clsx("choice-options", list ? "choice-list" : "choice-row")}>
        {options.map((option, place) => (
          <label key={place}>
            <input
              class={clsx(!list && "covering")}
              type="radio"
              name={name}
              checked={option.value === chosen}
              onChange={() => choose(option.value)}
            />
            <span>
              {option.label} {list && option.detail && <small class="muted">{option.detail}</small>}
            </span>
          </label>
        ))}
      </div>
      {detail && <p class="muted">{detail}</p>}
    </fieldset>
  );
}
