import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { rulesText } from "../../text/messages/rules.ts";
import { IconButton } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
}

/** A whole number to type. What is out of range becomes the nearest that is in it. */
export function NumberInput(props: NumberProps & { readonly id?: string }): JSX.Element {
  const { id, label, value, least, most, onChange } = props;
  function settle(input: HTMLInputElement): void {
    const typed = Math.round(input.valueAsNumber);
    const next = Number.isNaN(typed) ? value : Math.min(most, Math.max(least, typed));
    input.value = String(next);
    onChange(next);
  }
  return (
    <input
      // Left to itself while it is typed in, or a guest's arrival would undo the typing.
      ref={(input) => {
        if (input && input.dataset.shown !== String(value)) {
          input.value = input.dataset.shown = String(value);
        }
      }}
      id={id}
      class="field-input rules-number"
      type="number"
      inputMode="numeric"
      aria-label={id ? undefined : label}
      min={least}
      max={most}
      onChange={(event) => settle(event.currentTarget)}
    />
  );
}

export function Stepper(props: NumberProps): JSX.Element {
  const { label, value, least, most, onChange } = props;
  const { editor } = useText(rulesText);
  const id = useId();
  // Not `disabled`, which would drop the keyboard's focus at the end of the range.
  const step = (by: number, words: string): JSX.Element => {
    const isOut = value + by < least || value + by > most;
    return (
      <IconButton
        icon={by < 0 ? "minus" : "plus"}
        label={words}
        aria-disabled={isOut}
        onClick={() => isOut || onChange(value + by)}
      />
    );
  };
  return (
    <div class="rules-line">
      <label for={id} class="field-label">
        {label}
      </label>
      <span class="rules-controls">
        {step(-1, editor.fewer({ label }))}
        <NumberInput id={id} {...props} />
        {step(1, editor.more({ label }))}
      </span>
    </div>
  );
}
