import type { JSX } from "preact";
import { sentenceOf } from "../../../../text/mafia/events.ts";
import { Moment } from "../../../art/Moment.tsx";
import { useLanguage } from "../../../ui/language.ts";
import { SeatEmblem } from "../../../ui/SeatEmblem.tsx";
import type { ViewProps } from "../props.ts";
import { remarksOf } from "./remarks.ts";

/** What has been said or proved since the last nightfall, the latest first. */
export function News({ view, most }: ViewProps & { readonly most: number }): JSX.Element | null {
  const language = useLanguage();
  const news = remarksOf(view);
  const latest = news.slice(-most).reverse();
  if (latest.length === 0) return null;
  return (
    <ul class="mafia-news">
      {latest.map(({ index, event }) => (
        <li key={index} class={event.type === "showed" ? "mafia-proof" : undefined}>
          {event.type === "showed" ? <Moment kind="badge" /> : <SeatEmblem index={event.seat} />}
          <span>{sentenceOf(language, view, event)}</span>
        </li>
      ))}
    </ul>
  );
}
