import type { JSX } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";
import "./Select.css";

interface SelectProps<Value> {
  readonly label: string;
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** One of many, from the device's own list. */
export function Select<Value>(props: SelectProps<Value>): JSX.Element {
  const { label, options, value, onChange } = props;
  const id = useId();
  const pick = (at: number): void => {
    const option = options[at];
    if (option) onChange(option.value);
  };
  return (
    <div class="select">
      <label for={id} class="field-label">
        {label}
      </label>
      <select
        id={id}
        value={options.find((option) => option.value === value)?.label}
        onChange={(event) => pick(event.currentTarget.selectedIndex)}
      >
        {options.map((option) => (
          <option key={String(option.value)} selected={option.value === value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
