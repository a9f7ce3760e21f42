import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { appText } from "../../text/messages/app.ts";
import { toast } from "./Announcer.tsx";
import { Button } from "./Button.tsx";
import "./fields.css";
import { useText } from "./language.ts";

interface CopyFieldProps {
  readonly label: string;
  readonly link: string;
}

/** A link, and a button that copies it. */
export function CopyField({ label, link }: CopyFieldProps): JSX.Element {
  const text = useText(appText).ui;
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  function copy(): void {
    input.current?.focus();
    input.current?.setSelectionRange(0, link.length);
    // Plain HTTP has no clipboard API, and the old way works everywhere.
    toast(document.execCommand("copy") ? text.copied : text.copyByHand);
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
      <Button onClick={copy}>{text.copy}</Button>
    </div>
  );
}
