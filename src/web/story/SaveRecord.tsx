import type { JSX } from "preact";
import type { MatchRecord } from "../../engine/record.ts";
import { storyText } from "../../text/story/index.ts";
import { toast } from "../look/Announcer.tsx";
import { attempt } from "../look/attempt.ts";
import { Button } from "../look/Button.tsx";
import { download } from "../look/download.ts";
import { useText } from "../look/language.ts";

export function SaveRecord({
  record,
}: {
  readonly record: () => Promise<MatchRecord>;
}): JSX.Element {
  const text = useText(storyText);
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
