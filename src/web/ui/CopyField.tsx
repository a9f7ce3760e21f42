import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { appText } from "../../text/messages/app.ts";
import { toast } from "./Announcer.tsx";
import { Button } from "./Button.tsx";
import "./fields.css";
import { useText } from "./language.ts";
import { copy } from "./sharing.ts";

interface CopyFieldProps {
  readonly label: string;
  readonly link: string;
}

/** A link, and a button that copies it. */
export function CopyField({ label, link }: CopyFieldProps): JSX.Element {
  const text = useText(appText).ui;
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  async function copyLink(): Promise<void> {
    if (input.current) toast((await copy(input.current)) ? text.copied : text.copyByHand);
  }
  return (
    <div class="field">
      <label for={id} class="field-label">
        {label}
      </label>
      <input
        ref={input}
        id={id}
        class="field-input"
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button onClick={copyLink}>{text.copy}</Button>
    </div>
  );
}
