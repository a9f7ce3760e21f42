import type { JSX } from "preact";
import type { Connection } from "../../client/connection.ts";
import type { MatchRecord } from "../../engine/record.ts";
import { recordsText } from "../../text/messages/records.ts";
import { toast } from "../ui/Announcer.tsx";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { download } from "../ui/download.ts";
import { useText } from "../ui/language.ts";
import { Score } from "./Score.tsx";

/** What follows any game's result. */
export function Extras({ connection }: { readonly connection: Connection }): JSX.Element {
  return (
    <>
      <Score members={connection.room.members} />
      <SaveRecord record={connection.record} />
    </>
  );
}

function SaveRecord({ record }: { readonly record: () => Promise<MatchRecord> }): JSX.Element {
  const text = useText(recordsText);
  const save = async (): Promise<void> => {
    const saved = await record();
    download(nameFor(saved), `${JSON.stringify(saved)}\n`, "application/json");
    toast(text.saved);
  };
  return (
    <Button icon="save" onClick={() => attempt(save)}>
      {text.save}
    </Button>
  );
}

function nameFor(record: MatchRecord): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  const when = local.toISOString().slice(0, 16).replace("T", "-").replace(":", "");
  return `parlour-${record.rules.game}-${when}.json`;
}
