import type { JSX } from "preact";
import { doorText } from "../../text/app/door/index.ts";
import { useText } from "../look/language.ts";
import { TextField } from "../look/TextField.tsx";

interface NameFieldProps {
  readonly value: string;
  readonly onChange: (name: string) => void;
  readonly error: string | null;
}

export function NameField(props: NameFieldProps): JSX.Element {
  return (
    <TextField
      {...props}
      label={useText(doorText).name}
      autofocus={props.value === ""}
      autocapitalize="words"
      enterkeyhint="go"
      spellcheck={false}
    />
  );
}
