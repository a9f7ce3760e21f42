import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CODE_LENGTH, readCode } from "../../rooms/code.ts";
import { appText } from "../../text/messages/app.ts";
import { Button } from "../ui/Button.tsx";
import { Form } from "../ui/Form.tsx";
import { useText } from "../ui/language.ts";
import { TextField } from "../ui/TextField.tsx";
import "./join.css";

interface CodeFormProps {
  readonly action: string;
  readonly onCode: (code: string) => void;
}

export function CodeForm({ action, onCode }: CodeFormProps): JSX.Element {
  const text = useText(appText).join;
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState<string | null>(null);
  const submit = (): void => {
    const code = readCode(typed);
    if (code) onCode(code);
    else setRefused(typed);
  };
  return (
    <Form class="code-form" onSubmit={submit}>
      <TextField
        label={text.code}
        hideLabel
        placeholder={text.code}
        value={typed}
        onChange={setTyped}
        error={refused === typed ? text.badCode({ length: CODE_LENGTH }) : null}
        autocapitalize="characters"
        enterkeyhint="go"
        spellcheck={false}
      />
      <Button kind="primary" type="submit">
        {action}
      </Button>
    </Form>
  );
}
