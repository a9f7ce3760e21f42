import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchState } from "../../engine/match.ts";
import { recordOf, replayRecord } from "../../engine/record.ts";
import { resolveRules } from "../../games/rules.ts";
import { recordsText } from "../../text/messages/records.ts";
import { Moment } from "../art/Moment.tsx";
import { RecapButton } from "../games/recap/RecapButton.tsx";
import { toast } from "../ui/Announcer.tsx";
import { wordsFor } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { useBack } from "../ui/back.ts";
import { useLanguage, useText, withMessages } from "../ui/language.ts";
import { Screen } from "../ui/Screen.tsx";
import "./RecordViewer.css";
import { Replay } from "./Replay.tsx";

interface Failure {
  readonly file: string;
  readonly cause: string;
}

/** Opens a saved game. It needs no room and no server. */
export function RecordViewer({ onExit }: { readonly onExit: () => void }): JSX.Element {
  const text = useText(recordsText);
  const language = useLanguage();
  const [match, setMatch] = useState<MatchState | null>(null);
  const [failure, setFailure] = useState<Failure | null>(null);
  useBack(onExit);
  if (match) {
    const recap = <RecapButton record={async () => recordOf(match)} />;
    return <Replay finished={match} extras={recap} onClose={() => setMatch(null)} />;
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const fail = (cause: string): void => setFailure({ file: file.name, cause });
    try {
      // Reading needs the tables of every encoding, which are large.
      const reader = await withMessages(import("../../rules-file/record.ts"));
      // A video picked by mistake is refused unread.
      reader.checkFileSize(file.size, reader.MOST_RECORD_BYTES, language);
      const buffer = await file.arrayBuffer().catch(() => null);
      if (!buffer) return fail(text.unreadable);
      const record = reader.readRecordFile(new Uint8Array(buffer), language, (note) => toast(note));
      setMatch(replayRecord(record, resolveRules));
      setFailure(null);
    } catch (error) {
      fail(await wordsFor(error));
    } finally {
      // Or choosing the same file again, once it has been mended, would be no change.
      input.value = "";
    }
  }

  const action = (
    <>
      <label class="button primary record-choose">
        {text.choose}
        <input type="file" onChange={(event) => open(event.currentTarget)} />
        <span class="record-focus" />
      </label>
      <Button kind="quiet" onClick={onExit}>
        {text.home}
      </Button>
    </>
  );
  return (
    <Screen title={text.records} hint={text.recordsHint} action={action} centred>
      {failure ? (
        <div class="panel stack" role="alert">
          <h2 class="field-error">{text.notOpened({ file: failure.file })}</h2>
          <p>{failure.cause}</p>
        </div>
      ) : (
        <>
          <Moment kind="trophy" class="record-picture" />
          <p>{text.where}</p>
        </>
      )}
    </Screen>
  );
}
