import { useChoosing } from "./useChoosing.ts";
import "./Toggle.css";

interface Props {
  label: string;
  detail?: string;
  checked: boolean;
  disabled?: boolean;
  /** If a promise that it returns fails, a toast says why and the switch goes back. */
  onChange: (checked: boolean) => unknown;
}

export function Toggle({ label, detail, checked, disabled, onChange }: Props) {
  const [isOn, turn] = useChoosing(checked, onChange);
  return (
    <label class="toggle">
      <span>
        {label} {detail && <small class="muted">{detail}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={isOn}
        disabled={disabled}
        onChange={(event) => turn(event.currentTarget.checked)}
      />
    </label>
  );
}
