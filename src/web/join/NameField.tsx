import type { JSX } from "preact";
import { appText } from "../../text/messages/app.ts";
import { useText } from "../ui/language.ts";
import { TextField } from "../ui/TextField.tsx";

interface NameFieldProps {
  readonly value: string;
  readonly onChange: (name: string) => void;
  readonly error: string | null;
}

export function NameField(props: NameFieldProps): JSX.Element {
  return (
    <TextField
      {...props}
      label={useText(appText).join.name}
      autofocus={props.value === ""}
      autocapitalize="words"
      enterkeyhint="go"
      spellcheck={false}
    />
  );
}
