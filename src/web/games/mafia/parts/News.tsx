import type { JSX } from "preact";
import type { MafiaEvent } from "../../../../games/mafia/events.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { sentenceOf } from "../../../../text/mafia/events.ts";
import { Emblem } from "../../../art/Emblem.tsx";
import { Moment } from "../../../art/Moment.tsx";
import { useLanguage } from "../../../ui/language.ts";
import { isRunoff } from "../ballot.ts";
import { since } from "../facts.ts";
import type { ViewProps } from "../props.ts";

/** What has been said or proved since the last nightfall, the latest first. */
export function News({ view, most }: ViewProps & { readonly most: number }): JSX.Element | null {
  const language = useLanguage();
  const news = since(view, "night-fell").filter((event) => isNews(view, event));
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

function isNews(view: MafiaView, event: MafiaEvent): event is MafiaEvent & { seat: number } {
  switch (event.type) {
    case "claimed":
    case "reported":
    case "accused":
    case "showed":
    case "withdrew":
      return true;
    case "spoke":
    case "voted":
      return Boolean(event.text);
    case "defended":
      // A nominee's words stand under their name.
      return Boolean(event.text) && isRunoff(view);
    default:
      return false;
  }
}
