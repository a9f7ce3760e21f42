// Where a player is writing, and what they have not yet sent. Only they ever change the channel:
// if the game did, the rest of a whisper would be typed to the table.
import { useState } from "preact/hooks";
import type { Connection } from "../../client/index.ts";
import { beatNow } from "../session/room.ts";
import { attempt } from "../ui/attempt.ts";

export interface Writing {
  readonly channel: string;
  readonly draft: string;
  readonly choose: (channel: string) => void;
  readonly type: (draft: string) => void;
  readonly send: () => Promise<void>;
  /** As the chat opens: back to a half-written line, or else to where the player may write. */
  readonly begin: () => void;
}

export function useWriting(connection: Connection): Writing {
  const [channel, choose] = useState("table");
  const [drafts, setDrafts] = useState<Readonly<Record<string, string>>>({});
  // In the next match, any channel but the table's has other readers.
  const audience = channel === "table" ? channel : `${channel} ${connection.room.matches}`;
  const draft = drafts[audience] ?? "";
  const change = (next: (draft: string) => string): void =>
    setDrafts((all) => ({ ...all, [audience]: next(all[audience] ?? "") }));

  async function send(): Promise<void> {
    if (draft.trim() === "") return;
    change(() => "");
    const isSent = await attempt(() => connection.say(channel, draft));
    if (!isSent) change((since) => `${draft} ${since}`.trim());
  }

  function begin(): void {
    // During a beat the channels have moved on, and would tell a death before the beat does.
    if (draft === "" && !beatNow(connection)) choose(connection.me.channels.speak[0] ?? "table");
  }

  return { channel, draft, choose, type: (typed) => change(() => typed), send, begin };
}
