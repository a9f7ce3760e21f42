import type { JSX } from "preact";
import type { MatchRecord } from "../../engine/record.ts";
import { recordsText } from "../../text/messages/records.ts";
import { toast } from "../ui/Announcer.tsx";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { download } from "../ui/download.ts";
import { useText } from "../ui/language.ts";
import { stampOf } from "../ui/stamp.ts";

interface SaveRecordProps {
  readonly record: () => Promise<MatchRecord>;
  /** When the game was played, for the file's name, if that was not just now. */
  readonly at?: number;
}

export function SaveRecord({ record, at }: SaveRecordProps): JSX.Element {
  const text = useText(recordsText);
  const save = async (): Promise<void> => {
    const saved = await record();
    const name = `parlour-${saved.rules.game}-${stampOf(at ?? Date.now())}.json`;
    download(name, `${JSON.stringify(saved)}\n`, "application/json");
    toast(text.saved);
  };
  return (
    <Button icon="save" onClick={() => attempt(save)}>
      {text.save}
    </Button>
  );
}
