import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LONGEST_TEXT } from "../../../../engine/fields.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form } from "../../../ui/Form.tsx";
import { TextField } from "../../../ui/TextField.tsx";

interface SpeechProps {
  readonly label: string;
  readonly placeholder?: string | undefined;
  readonly confirm: string;
  readonly onSay: (typed: string) => void;
}

/** A move's button, with room for a few optional words. */
export function Speech({ label, placeholder, confirm, onSay }: SpeechProps): JSX.Element {
  const [typed, setTyped] = useState("");
  return (
    <Form onSubmit={() => onSay(typed)}>
      <TextField
        label={label}
        placeholder={placeholder}
        maxLength={LONGEST_TEXT}
        enterkeyhint="send"
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit" kind="primary">
        {confirm}
      </Button>
    </Form>
  );
}
