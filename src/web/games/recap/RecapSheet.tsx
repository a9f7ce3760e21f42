import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { MatchRecord } from "../../../engine/record.ts";
import { recapText } from "../../../text/messages/recap.ts";
import { toast, useAnnounce } from "../../ui/Announcer.tsx";
import { attempt } from "../../ui/attempt.ts";
import { Button } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";
import "../../ui/fields.css";
import { useText } from "../../ui/language.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import "./RecapSheet.css";
import { canShare, copy, share } from "../../ui/sharing.ts";
import type { Occasion } from "./model.ts";
import { useRecap } from "./useRecap.ts";

interface RecapSheetProps {
  readonly record: () => Promise<MatchRecord>;
  readonly occasion: Occasion;
  readonly onClose: () => void;
}

export function RecapSheet({ record, occasion, onClose }: RecapSheetProps): JSX.Element {
  const text = useText(recapText).sheet;
  const { text: words, picture, failure } = useRecap(record, occasion);
  const field = useRef<HTMLTextAreaElement>(null);
  useAnnounce(picture && text.ready);
  const file = picture?.file;
  const isShared = file !== undefined && canShare(file);

  async function copyText(): Promise<void> {
    if (field.current) toast((await copy(field.current)) ? text.copied : text.copyByHand);
  }
  const save = (
    <Button
      kind={isShared ? "secondary" : "primary"}
      disabled={!file}
      onClick={() => file && download(file.name, file, file.type)}
    >
      {text.save}
    </Button>
  );
  const action = (
    <div class="recap-actions">
      {isShared && (
        <Button kind="primary" class="recap-share" onClick={() => attempt(() => share(file))}>
          {text.share}
        </Button>
      )}
      {!failure && save}
      <Button disabled={!words} onClick={copyText}>
        {text.copy}
      </Button>
    </div>
  );
  return (
    <Sheet
      title={text.title}
      class="recap"
      action={(words || !failure) && action}
      onClose={onClose}
    >
      {failure && (
        <p class="field-error" role="alert">
          {failure}
        </p>
      )}
      {!failure && (
        <figure class="recap-picture">
          <figcaption class="muted">{picture ? text.hold : text.making}</figcaption>
          {picture && <img src={picture.src} alt={picture.alt} />}
        </figure>
      )}
      {words && (
        <label class="field">
          <span class="field-label">{text.asText}</span>
          <textarea ref={field} class="field-input recap-text" readOnly rows={12} value={words} />
        </label>
      )}
    </Sheet>
  );
}
