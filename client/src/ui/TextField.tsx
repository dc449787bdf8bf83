import clsx from "clsx";
import type { InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import "./TextField.css";

type Passed =
  | "placeholder"
  | "maxLength"
  | "autocomplete"
  | "autocapitalize"
  | "spellcheck";

interface Props extends Pick<InputHTMLAttributes<HTMLInputElement>, Passed> {
  label: string;
  /** The label is only spoken, as what is around it says enough. */
  unlabelled?: boolean;
  /** It takes a day, as "2027-03-28", and cannot be left empty. */
  date?: boolean;
  value: string;
  onInput: (value: string) => void;
  detail?: string;
  /** Why the value was refused; it takes the place of the detail. */
  error?: string;
}

export function TextField({ label, unlabelled, date, onInput, detail, error, ...input }: Props) {
  const id = useId();
  return (
    <div class="text-field">
      <label for={id} class={clsx(unlabelled && "visually-hidden")}>{label}</label>
      <input
        {...input}
        id={id}
        {...date ? { type: "date", required: true } : { type: "text" }}
        dir="auto"
        aria-invalid={Boolean(error)}
        aria-describedby={`${id}-note`}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <p id={`${id}-note`} class="muted" aria-live="polite">{error || detail}</p>
    </div>
  );
}
