import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hostText } from "../../text/messages/host.ts";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import { TextField } from "../ui/TextField.tsx";

interface SpareKeyProps {
  readonly value: string;
  readonly onChange: (key: string) => void;
  readonly error: string | null;
}

/** The way past a lock, for a host whose phone has died. */
export function SpareKey(props: SpareKeyProps): JSX.Element {
  const text = useText(hostText).spareKey;
  const [isOpen, setIsOpen] = useState(false);
  if (!isOpen) {
    return (
      <Button kind="quiet" small icon="lock" onClick={() => setIsOpen(true)}>
        {text.use}
      </Button>
    );
  }
  return (
    <TextField
      {...props}
      label={text.label}
      hint={text.where}
      autocapitalize="characters"
      enterkeyhint="go"
      spellcheck={false}
    />
  );
}
