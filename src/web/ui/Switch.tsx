import type { JSX } from "preact";
import "./fields.css";
import "./Switch.css";

interface SwitchProps {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly hint?: string | undefined;
}

export function Switch({ label, checked, onChange, hint }: SwitchProps): JSX.Element {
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
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
