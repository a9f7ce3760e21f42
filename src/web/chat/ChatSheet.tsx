import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Connection } from "../../client/index.ts";
import { entryOf } from "../../text/message.ts";
import { chatText } from "../../text/messages/chat.ts";
import { seatColour } from "../art/emblems.ts";
import { beatNow, nextPlayers } from "../session/room.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { Form } from "../ui/Form.tsx";
import { useText } from "../ui/language.ts";
import { TextField } from "../ui/TextField.tsx";
import { ChatPanel } from "./ChatPanel.tsx";
import type { Writing } from "./useWriting.ts";

interface ChatSheetProps {
  readonly connection: Connection;
  readonly writing: Writing;
  readonly isHushed: boolean;
  readonly onClose: () => void;
}

const MOST_CHARACTERS = 280;

export function ChatSheet({ connection, writing, isHushed, onClose }: ChatSheetProps): JSX.Element {
  const text = useText(chatText);
  const { channel, choose } = writing;
  const { speak, hear } = connection.me.channels;
  // A new channel would tell a player of their death before the beat does.
  const isBeat = beatNow(connection) !== undefined;
  const open = isBeat ? [] : [...speak, ...hear];
  const heard = connection.chat.map((line) => line.channel);
  const offered = new Set(["table", channel, ...heard, ...open]);
  const channels = [...new Set([...Object.keys(text.channels), ...offered])].filter((each) =>
    offered.has(each),
  );
  const titleOf = (each: string): string => entryOf(text.channels, each)?.title ?? each;
  const [elsewhere] = isBeat ? [] : speak;
  const head = channels.length > 1 && (
    <Choice
      label={text.channel}
      hideLabel
      options={channels.map((value) => ({ value, label: titleOf(value) }))}
      value={channel}
      onChange={choose}
    />
  );
  return (
    <ChatPanel head={head} onClose={onClose}>
      <p class="muted centred">{entryOf(text.channels, channel)?.who}</p>
      <ChatLog key={`log ${channel}`} connection={connection} channel={channel} />
      {speak.includes(channel) ? (
        <Form key={`form ${channel}`} class="chat-form" onSubmit={writing.send}>
          <TextField
            label={text.message}
            hideLabel
            placeholder={text.prompt}
            value={writing.draft}
            onChange={writing.type}
            maxLength={MOST_CHARACTERS}
            enterkeyhint="send"
          />
          <Button type="submit" small>
            {text.send}
          </Button>
        </Form>
      ) : (
        <div class="chat-closed">
          {/* First, so that a thumb on its way to Send does not land on it. */}
          {elsewhere && (
            <Button small onClick={() => choose(elsewhere)}>
              {text.writeTo({ channel: titleOf(elsewhere) })}
            </Button>
          )}
          <p class="muted" role="status">
            {isHushed && channel === "table" ? text.untilDawn : text.closed}
          </p>
        </div>
      )}
    </ChatPanel>
  );
}

interface ChatLogProps {
  readonly connection: Connection;
  readonly channel: string;
}

function ChatLog({ connection, channel }: ChatLogProps): JSX.Element {
  const text = useText(chatText);
  const log = useRef<HTMLDivElement>(null);
  const lines = connection.chat.filter((line) => line.channel === channel);
  const players = connection.view?.players ?? nextPlayers(connection);
  const { seat: own, name: ownName } = connection.me;
  const mine = own === null ? ownName : (players[own]?.name ?? ownName);
  // The log runs from the bottom up, so its end is a scroll of zero.
  useLayoutEffect(() => {
    if (lines.at(-1)?.name === mine) log.current?.scrollTo(0, 0);
  }, [lines.length]);
  const names = players.map(({ name }) => name);
  // There may be thousands, and every vote draws the room again.
  const drawn = useMemo(
    () =>
      lines.map(({ name, text: said }, at) => (
        <p key={at} class={`chat-line ${name === mine ? "mine" : ""}`}>
          <bdi
            style={{ color: names.includes(name) ? seatColour(names.indexOf(name)) : undefined }}
          >
            {name ?? text.nameless}
          </bdi>{" "}
          <span dir="auto">{said}</span>
        </p>
      )),
    [connection.chat, names.join("\n"), mine, text],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div ref={log} class="chat-log" role="log" aria-label={text.chat} tabIndex={0}>
      <div class="chat-lines">
        {lines.length === 0 && <p class="muted centred">{text.empty}</p>}
        {drawn}
      </div>
    </div>
  );
}
