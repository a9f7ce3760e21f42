import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { rulesScreenText } from "../../text/rules/screens/index.ts";
import { toast } from "../look/Announcer.tsx";
import { Button } from "../look/Button.tsx";
import { useText } from "../look/language.ts";

export function ShareLink({ link }: { readonly link: string }): JSX.Element {
  const { shelf } = useText(rulesScreenText);
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  function copy(): void {
    input.current?.focus();
    input.current?.setSelectionRange(0, link.length);
    // Plain HTTP has no clipboard API, and the old way works everywhere.
    toast(document.execCommand("copy") ? shelf.copied : shelf.copyByHand);
  }
  return (
    <div class="field">
      <label for={id} class="field-label">
        {shelf.link}
      </label>
      <input
        ref={input}
        id={id}
        class="field-input"
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button onClick={copy}>{shelf.copy}</Button>
    </div>
  );
}
