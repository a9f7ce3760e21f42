import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Connection } from "../../client/index.ts";
import type { ChatLine } from "../../rooms/room.ts";
import { entryOf } from "../../text/message.ts";
import { appText } from "../../text/messages/app.ts";
import { chatText } from "../../text/messages/chat.ts";
import { seatColour } from "../art/emblems.ts";
import { beatNow, nextPlayers } from "../session/room.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { Form } from "../ui/Form.tsx";
import { useText } from "../ui/language.ts";
import { TextField } from "../ui/TextField.tsx";
import { ChatPanel } from "./ChatPanel.tsx";

/** By channel: a whisper half typed at dawn must not go to the table. */
export type Drafts = Readonly<Record<string, string>>;

interface ChatSheetProps {
  readonly connection: Connection;
  readonly drafts: readonly [Drafts, (change: (all: Drafts) => Drafts) => void];
  readonly isHushed: boolean;
  readonly onClose: () => void;
}

const MOST_CHARACTERS = 280;

export function ChatSheet(props: ChatSheetProps): JSX.Element {
  const { connection, isHushed, onClose } = props;
  const { phases } = useText(appText);
  const text = useText(chatText);
  const { speak, hear } = connection.me.channels;
  const channels = [...new Set(["table", ...speak, ...hear])];
  const [picked, pick] = useState<string | null>(null);
  const channel = channels.find((each) => each === picked) ?? speak[0] ?? "table";
  const [drafts, setDrafts] = props.drafts;
  const draft = drafts[channel] ?? "";
  const setDraft = (next: string): void => setDrafts((all) => ({ ...all, [channel]: next }));

  async function send(): Promise<void> {
    if (draft.trim() === "") return;
    setDraft("");
    if (!(await attempt(() => connection.say(channel, draft)))) setDraft(draft);
  }

  const action = speak.includes(channel) ? (
    // Keyed, so that the field loses the focus, and the rest of a sentence, when its channel does.
    <Form key={channel} class="chat-form" onSubmit={send}>
      <TextField
        label={text.message}
        hideLabel
        placeholder={text.prompt}
        value={draft}
        onChange={setDraft}
        maxLength={MOST_CHARACTERS}
        enterkeyhint="send"
      />
      <Button type="submit" small>
        {text.send}
      </Button>
    </Form>
  ) : (
    <p class="muted centred">{isHushed ? text.untilDawn : text.closed}</p>
  );
  const phase = entryOf(phases, connection.view?.phase ?? "");
  const news = beatNow(connection) ? text.lookUp : phase && text.now({ phase });
  return (
    <ChatPanel action={action} onClose={onClose}>
      {/* The sheet covers the game, which does not wait. */}
      {news && (
        <p class="eyebrow centred" role="status">
          {news}
        </p>
      )}
      {channels.length > 1 && (
        <Choice
          label={text.channel}
          hideLabel
          options={channels.map((value) => ({
            value,
            label: entryOf(text.channels, value)?.title ?? value,
          }))}
          value={channel}
          onChange={pick}
        />
      )}
      <p class="muted centred">{entryOf(text.channels, channel)?.who}</p>
      <ChatLog
        key={channel}
        connection={connection}
        lines={connection.chat.filter((line) => line.channel === channel)}
      />
    </ChatPanel>
  );
}

interface ChatLogProps {
  readonly connection: Connection;
  readonly lines: readonly ChatLine[];
}

function ChatLog({ connection, lines }: ChatLogProps): JSX.Element {
  const text = useText(chatText);
  const log = useRef<HTMLDivElement>(null);
  const players = connection.view?.players ?? nextPlayers(connection);
  const { seat: own, name: ownName } = connection.me;
  const mine = own === null ? ownName : (players[own]?.name ?? ownName);
  // The log runs from the bottom up, so its end is a scroll of zero.
  useLayoutEffect(() => {
    if (lines.at(-1)?.name === mine) log.current?.scrollTo(0, 0);
  }, [lines.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div ref={log} class="chat-log" role="log" aria-label={text.chat} tabIndex={0}>
      <div class="chat-lines">
        {lines.length === 0 && <p class="muted centred">{text.empty}</p>}
        {lines.map((line, at) => {
          const seat = players.findIndex(({ name }) => name === line.name);
          return (
            <p key={at} class={`chat-line ${line.name === mine ? "mine" : ""}`}>
              <bdi style={{ color: seat < 0 ? undefined : seatColour(seat) }}>
                {line.name ?? text.nameless}
              </bdi>{" "}
              <span dir="auto">{line.text}</span>
            </p>
          );
        })}
      </div>
    </div>
  );
}
