import "./Toggle.css";

interface Props {
  label: string;
  detail?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, detail, checked, disabled, onChange }: Props) {
  return (
    <label class="toggle">
      <span>
        {label} {detail && <small class="muted">{detail}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
