import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Connection } from "../../client/index.ts";
import { isolated } from "../../text/message.ts";
import { chatText } from "../../text/messages/chat.ts";
import { beatNow } from "../session/room.ts";
import { announce } from "../ui/Announcer.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useText } from "../ui/language.ts";
import { useChanges } from "../ui/shared.ts";
import "./Chat.css";
import { ChatSheet } from "./ChatSheet.tsx";
import { useWriting } from "./useWriting.ts";

interface ChatProps {
  readonly connection: Connection;
  readonly isShared: boolean;
}

/** To be in one of these is no secret. */
const ANNOUNCED = ["table", "ghosts", "spectators"];

/**
 * The way into the chat, with its latest line. Anyone may glance at it, so it is drawn from no
 * channel that is a secret: at night it is the same on every living player's screen.
 */
export function Chat({ connection, isShared }: ChatProps): JSX.Element {
  const text = useText(chatText);
  // On a shared phone this is a borrower's connection, which the room does not follow.
  useChanges(connection);
  const [isOpen, setIsOpen] = useState(false);
  // Kept here, so that a look at the game does not cost a half-written line.
  const writing = useWriting(connection);
  const { me, chat } = connection;
  const { speak } = me.channels;
  const open = chat.filter(({ channel }) => ANNOUNCED.includes(channel));
  const read = useRef(open.length);
  if (isOpen || read.current > open.length) read.current = open.length;
  const unread = isShared ? 0 : open.length - read.current;
  // The view has moved on during a beat, and night's coming would tell how the vote went.
  const isBeat = beatNow(connection) !== undefined;
  const isNight = !isBeat && connection.view?.phase === "night";
  const isHushed =
    isNight && me.seat !== null && !speak.includes("table") && !speak.includes("ghosts");
  const last = open.findLast(({ channel }) => channel === "table");
  const latest = last && `${isolated(last.name ?? text.nameless)}: ${isolated(last.text)}`;
  useEffect(() => {
    if (latest && unread > 0) announce(latest);
  }, [last]);
  function toggle(): void {
    if (!isOpen) writing.begin();
    setIsOpen(!isOpen);
  }

  return (
    <>
      <button type="button" class="ticker" aria-expanded={isOpen} onClick={toggle}>
        <Icon name="chat" />
        <span class="sr-only">{text.chat} </span>
        <span class="ticker-line">
          {isHushed
            ? text.hushed
            : (latest ?? (isBeat || speak.length > 0 ? text.prompt : text.empty))}
        </span>
        {unread > 0 && <span class="ticker-unread">{text.unread({ count: unread })}</span>}
      </button>
      {isOpen && (
        <ChatSheet
          connection={connection}
          writing={writing}
          isHushed={isHushed}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}
