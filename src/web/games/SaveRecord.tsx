import type { JSX } from "preact";
import type { MatchRecord } from "../../engine/record.ts";
import { recordsText } from "../../text/messages/records.ts";
import { toast } from "../ui/Announcer.tsx";
import { useText } from "../ui/language.ts";
import { SaveButton, type TextFile } from "../ui/SaveButton.tsx";
import { stampOf } from "../ui/stamp.ts";

interface SaveRecordProps {
  readonly record: () => Promise<MatchRecord>;
  /** When the game was played, for the file's name, if that was not just now. */
  readonly at?: number;
}

export function SaveRecord({ record, at }: SaveRecordProps): JSX.Element {
  const text = useText(recordsText);
  const file = async (): Promise<TextFile> => {
    const saved = await record();
    const name = `parlour-${saved.rules.game}-${stampOf(at ?? Date.now())}.json`;
    return { name, text: `${JSON.stringify(saved)}\n`, type: "application/json" };
  };
  return (
    <SaveButton icon="save" file={file} onSaved={() => toast(text.saved)}>
      {text.save}
    </SaveButton>
  );
}
