import type { JSX } from "preact";
import "./fields.css";

interface SwitchProps {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly hint?: string | undefined;
  readonly disabled?: boolean | undefined;
}

export function Switch({ label, checked, onChange, hint, disabled }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <span>
        <span class="field-label">{label}</span>
        {hint && <span class="muted">{hint}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
