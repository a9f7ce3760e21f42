import type { JSX } from "preact";
import { LONGEST_TEXT } from "../../../../engine/fields.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form } from "../../../ui/Form.tsx";
import { TextField } from "../../../ui/TextField.tsx";

/** The words that a player is typing to go with a move. */
export interface Draft {
  readonly typed: string;
  readonly onType: (typed: string) => void;
}

interface SpeechProps extends Draft {
  readonly label: string;
  readonly placeholder?: string | undefined;
  /** In one row, where the placeholder stands for the label. */
  readonly compact?: boolean | undefined;
  readonly confirm: string;
  readonly onSay: () => void;
}

/** A move's button, with space for a few optional words. */
export function Speech(props: SpeechProps): JSX.Element {
  const { label, placeholder, compact, confirm, typed, onType, onSay } = props;
  return (
    <Form class={compact ? "mafia-either" : "stack"} onSubmit={onSay}>
      <TextField
        label={label}
        hideLabel={compact}
        placeholder={placeholder}
        maxLength={LONGEST_TEXT}
        enterkeyhint="send"
        value={typed}
        onChange={onType}
      />
      <Button type="submit" kind="primary">
        {confirm}
      </Button>
    </Form>
  );
}
