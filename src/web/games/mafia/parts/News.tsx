import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { MafiaEvent } from "../../../../games/mafia/events.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { sentenceOf } from "../../../../text/mafia/events/index.ts";
import { Emblem } from "../../../art/Emblem.tsx";
import { Moment } from "../../../art/Moment.tsx";
import { announce } from "../../../look/Announcer.tsx";
import { useLanguage } from "../../../look/language.ts";
import { since } from "../facts.ts";
import type { ViewProps } from "../props.ts";

/** What has been claimed, reported or proved since the last nightfall, the latest first. */
export function News({ view, most }: ViewProps & { readonly most: number }): JSX.Element | null {
  const language = useLanguage();
  const news = since(view, "night-fell").filter(
    (event) => event.type === "claimed" || event.type === "reported" || event.type === "showed",
  );
  const latest = [...news.entries()].slice(-most).reverse();
  if (latest.length === 0) return null;
  return (
    <ul class="mafia-news">
      {latest.map(([index, event]) => (
        <li key={index} class={event.type === "showed" ? "mafia-proof" : undefined}>
          {event.type === "showed" ? <Moment kind="badge" /> : <Emblem index={event.seat} />}
          <span>{sentenceOf(language, view, event)}</span>
        </li>
      ))}
    </ul>
  );
}

/** Public news that the narrator's captions leave out. */
const UNSPOKEN: readonly MafiaEvent["type"][] = [
  "defended",
  "voted",
  "cast",
  "tallied",
  "claimed",
  "reported",
];

/** Tells a screen reader what the others see happening, from now on. */
export function useAnnouncedNews(view: MafiaView): void {
  const language = useLanguage();
  const told = useRef(view.events.length);
  useEffect(() => {
    const fresh = view.events.slice(told.current).filter((event) => UNSPOKEN.includes(event.type));
    told.current = view.events.length;
    if (fresh.length > 0) announce(fresh.map((it) => sentenceOf(language, view, it)).join(" "));
  }, [view, language]);
}
