import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { savingText } from "../../text/messages/saving.ts";
import { toast } from "./Announcer.tsx";
import { attempt } from "./attempt.ts";
import { Button, type ButtonProps } from "./Button.tsx";
import { download } from "./download.ts";
import "./fields.css";
import { useText } from "./language.ts";
import "./SaveButton.css";
import { Sheet } from "./Sheet.tsx";
import { canShare, copy, share } from "./sharing.ts";

export interface TextFile {
  readonly name: string;
  readonly text: string;
  readonly type: string;
}

interface SaveButtonProps extends Omit<ButtonProps, "onClick"> {
  /** Asked for at the tap. A failure is shown. */
  readonly file: () => TextFile | Promise<TextFile>;
  readonly onSaved?: () => void;
}

/**
 * Downloads a file. An app's built-in browser may ignore that, and a page cannot tell, so another
 * way is always offered afterwards.
 */
export function SaveButton({ file, onSaved, ...button }: SaveButtonProps): JSX.Element {
  const text = useText(savingText);
  const [hasTried, setTried] = useState(false);
  const [shown, show] = useState<TextFile | null>(null);
  async function save(): Promise<void> {
    const made = await file();
    download(made.name, made.text, made.type);
    setTried(true);
    onSaved?.();
  }
  return (
    <>
      <Button {...button} onClick={() => attempt(save)} />
      {hasTried && (
        <Button
          kind="quiet"
          small
          class="save-otherwise"
          onClick={() => attempt(async () => show(await file()))}
        >
          {text.offer}
        </Button>
      )}
      {shown && <OtherWays file={shown} onClose={() => show(null)} />}
    </>
  );
}

interface OtherWaysProps {
  readonly file: TextFile;
  readonly onClose: () => void;
}

function OtherWays({ file, onClose }: OtherWaysProps): JSX.Element {
  const text = useText(savingText);
  const field = useRef<HTMLTextAreaElement>(null);
  // Chrome shares only some kinds of file, and any words.
  const shared = [new File([file.text], file.name, { type: file.type }), file.text].find(canShare);
  async function copyText(): Promise<void> {
    if (field.current) toast((await copy(field.current)) ? text.copied : text.copyByHand);
  }
  const action = (
    <>
      {shared && (
        <Button kind="primary" onClick={() => attempt(() => share(shared))}>
          {text.share}
        </Button>
      )}
      <Button kind={shared ? "secondary" : "primary"} onClick={copyText}>
        {text.copy}
      </Button>
    </>
  );
  return (
    <Sheet title={text.title} action={action} onClose={onClose}>
      <p>{text.why}</p>
      <label class="field">
        <span class="field-label">{file.name}</span>
        <textarea ref={field} class="field-input save-text" readOnly rows={7} value={file.text} />
      </label>
    </Sheet>
  );
}
