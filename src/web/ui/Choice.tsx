import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly { readonly value: Value; readonly label: ComponentChildren }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly hideLabel?: boolean | undefined;
  readonly hint?: string | undefined;
}

/** One of a few, all in sight. */
export function Choice<Value>(props: ChoiceProps<Value>): JSX.Element {
  const { label, options, value, onChange, hideLabel, hint } = props;
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={hideLabel ? "sr-only" : "field-label"}>{label}</legend>
      <div class="choice">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {hint && <p class="muted">{hint}</p>}
    </fieldset>
  );
}
