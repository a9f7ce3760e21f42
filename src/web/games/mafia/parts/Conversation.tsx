import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { isAnswer } from "../../../../games/mafia/bots/hearing.ts";
import { openingOf } from "../../../../games/mafia/bots/reasons.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { sentenceOf } from "../../../../text/mafia/events.ts";
import { isolated } from "../../../../text/message.ts";
import { mafiaTalkText } from "../../../../text/messages/mafia-talk.ts";
import { useText } from "../../../ui/language.ts";
import { SeatEmblem } from "../../../ui/SeatEmblem.tsx";
import type { ViewProps } from "../props.ts";
import { useWords, type Words } from "../words.ts";
import { remarksOf, type Said } from "./remarks.ts";

/** The day's talk as a chat: the oldest first, with the viewer's own lines to one side. */
export function Conversation({ view }: ViewProps): JSX.Element {
  const text = useText(mafiaTalkText);
  const words = useWords(view);
  const remarks = remarksOf(view);
  const box = useRef<HTMLElement>(null);
  const own = remarks.findLast(({ event }) => event.seat === view.you);
  // The box scrolls from its end, and so follows the talk unless its reader has gone back.
  useLayoutEffect(() => void box.current?.scrollTo(0, 0), [own?.index]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={box} class="talk-lines" aria-label={text.title} tabIndex={0}>
      {remarks.length === 0 && <p class="talk-quiet">{text.quiet}</p>}
      <ol>
        {remarks.map(({ index, event }) => (
          <Bubble key={index} seat={event.seat} {...lineOf(view, event, words)} />
        ))}
      </ol>
    </section>
  );
}

interface Line {
  /** Who speaks, and to whom. */
  readonly head: string;
  readonly body?: string | undefined;
  readonly tone?: "mine" | "at-you" | "proof" | undefined;
}

/** Not `<bdi>` or `dir="auto"`: a Hebrew name at the start would turn who accuses whom about. */
export function Bubble({ seat, head, body, tone }: Line & { readonly seat: Seat }): JSX.Element {
  return (
    <li class={`talk-line ${tone ?? ""}`}>
      <SeatEmblem index={seat} />
      <p>
        <span class="talk-head">{isolated(head)}</span> {body && <span>{isolated(body)}</span>}
      </p>
    </li>
  );
}

function lineOf(view: MafiaView, event: Said, words: Words): Line {
  const { language, names, who, said } = words;
  const text = mafiaTalkText[language];
  const isMine = event.seat === view.you;
  const name = isMine ? text.me : who(event.seat);
  const line = (head: string, body: string | undefined, at?: Seat | null): Line => ({
    head,
    body,
    tone: isMine ? "mine" : at === view.you && at !== null ? "at-you" : undefined,
  });
  const called = (seat: Seat): string => (seat === view.you ? text.you : who(seat));
  const typed = "text" in event && event.text ? said(event.text) : undefined;
  switch (event.type) {
    case "accused": {
      const opening = openingOf(event.text);
      if (isAnswer(event.text) && opening && "seat" in opening && opening.seat in view.players) {
        const at = event.target === view.you ? event.target : opening.seat;
        return line(
          text.answers({ name: who(event.seat), target: called(opening.seat) }),
          typed,
          at,
        );
      }
      const head = text.accuses({ isMine, name, target: called(event.target) });
      return line(head, typed, event.target);
    }
    case "voted":
      if (event.target === null) return line(name, typed);
      return line(text.votes({ isMine, name, target: called(event.target) }), typed, event.target);
    case "claimed":
      return line(name, text.claim({ role: names[event.role].one }));
    case "reported": {
      const values = { target: who(event.target), side: names.sides[event.side] };
      if (event.target === event.seat) {
        return line(name, event.side === "town" ? text.plea : text.own(values));
      }
      const report = event.side === "alone" ? text.reportAlone : text.report;
      return line(name, report(values), event.target);
    }
    case "spoke":
    case "defended":
      return line(name, typed);
    case "showed":
      return { head: sentenceOf(language, view, event), tone: "proof" };
    case "withdrew":
      return { head: sentenceOf(language, view, event) };
  }
}
