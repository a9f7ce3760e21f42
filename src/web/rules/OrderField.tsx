import type { JSX } from "preact";
import { rulesText } from "../../text/messages/rules.ts";
import { announce } from "../ui/Announcer.tsx";
import { IconButton } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";

interface OrderFieldProps {
  readonly label: string;
  readonly value: readonly string[];
  readonly labelOf: (item: string) => string;
  readonly onChange: (value: string[]) => void;
}

export function OrderField({ label, value, labelOf, onChange }: OrderFieldProps): JSX.Element {
  const { editor } = useText(rulesText);
  function shifter(item: string, to: number, words: string): JSX.Element {
    const isOut = to < 0 || to >= value.length;
    function shift(button: HTMLElement): void {
      const order = value.filter((other) => other !== item).toSpliced(to, 0, item);
      onChange(order);
      announce(order.map(labelOf).join(", "));
      // A button loses the focus when its row is moved.
      requestAnimationFrame(() => button.focus());
    }
    return (
      <IconButton
        class="rules-turned"
        icon={to < value.indexOf(item) ? "back" : "next"}
        label={words}
        aria-disabled={isOut}
        onClick={(event) => isOut || shift(event.currentTarget)}
      />
    );
  }
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
      <ol class="rules-order">
        {value.map((item, place) => (
          <li key={item} class="rules-line">
            <span>
              {place + 1}. {labelOf(item)}
            </span>
            <span class="rules-controls">
              {shifter(item, place - 1, editor.earlier({ role: labelOf(item) }))}
              {shifter(item, place + 1, editor.later({ role: labelOf(item) }))}
            </span>
          </li>
        ))}
      </ol>
    </fieldset>
  );
}
