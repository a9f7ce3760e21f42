import type { JSX } from "preact";
import type { Switch as Spec } from "../../engine/switches.ts";
import type { SwitchWords } from "../../text/rules/switches.ts";
import { Choice } from "../ui/Choice.tsx";
import { Switch } from "../ui/Switch.tsx";
import { TextField } from "../ui/TextField.tsx";
import { OrderField } from "./OrderField.tsx";
import { Stepper } from "./Stepper.tsx";

interface SwitchFieldProps {
  readonly spec: Spec;
  readonly words: SwitchWords;
  /** From resolved rules, so it is of the kind that `spec` says. */
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

/** Side by side, the options of a choice fit a narrow phone up to about this many letters. */
const MOST_LETTERS_IN_A_ROW = 26;

const widthOf = (words: string): number => words.replace(/\p{Script=Han}/gu, "xx").length;

/** The control for one switch, of any game. */
export function SwitchField(props: SwitchFieldProps): JSX.Element | null {
  const { spec, words, value, onChange } = props;
  const common = { label: words.label, onChange };
  const labelOf = (item: string): string => words.values?.[item] ?? item;
  switch (spec.kind) {
    case "flag":
      return <Switch {...common} checked={value === true} />;
    case "choice": {
      const options = spec.values.map((item) => ({ value: item, label: labelOf(item) }));
      const isLong = widthOf(spec.values.map(labelOf).join("")) > MOST_LETTERS_IN_A_ROW;
      return (
        <div class={isLong ? "rules-tall" : ""}>
          <Choice<unknown> {...common} options={options} value={value} />
        </div>
      );
    }
    case "count":
      return <Stepper {...common} value={Number(value)} least={spec.least} most={spec.most} />;
    case "order":
      return <OrderField {...common} value={value as string[]} labelOf={labelOf} />;
    case "text":
      return (
        <TextField
          label={words.label}
          value={String(value ?? "")}
          maxLength={spec.most}
          placeholder={words.placeholder}
          onChange={(typed) => onChange(typed.trim() === "" ? undefined : typed)}
          onBlur={() => typeof value === "string" && onChange(value.trim())}
        />
      );
    // Counts of cards are set in the deck builder.
    case "share":
    case "cards":
    case "group":
      return null;
  }
}
