import type { JSX } from "preact";
import type { MafiaParts } from "../../../games/mafia/parts.ts";
import { lendingText } from "../../../text/messages/lending.ts";
import { useText } from "../../ui/language.ts";
import { Cover } from "../Cover.tsx";
import type { CallProps, Passing } from "../passing.ts";
import { timeOf, titleOf } from "./heading.ts";
import "./mafia.css";
import { Narration } from "./parts/Narration.tsx";
import { isAwaited, lapOf, offerOf, scopeOf } from "./passing-order.ts";
import { useAnnouncedNews } from "./useAnnouncedNews.ts";
import { useWords } from "./words.ts";

/** The narrator speaks on under the cover, for this phone may be the table's voice. */
function Call({ view, room, why, ...cover }: CallProps<MafiaParts>): JSX.Element {
  const text = useText(lendingText).mafia;
  const title = titleOf(view, useWords(view));
  const isNews = why === "lap" && view.phase !== "night";
  const hint = why === "again" ? text.again : view.speaker === cover.seat ? text.turn : undefined;
  useAnnouncedNews(view);
  return (
    <Cover
      {...cover}
      time={timeOf(view)}
      theme={view.rules.theme}
      eyebrow={isNews ? text.newsTitle : title}
      hint={isNews ? text.news : hint}
    >
      <Narration view={view} room={room} beat={null} offer={false} />
    </Cover>
  );
}

export const passing: Passing<MafiaParts> = { isAwaited, scopeOf, lapOf, offerOf, Call };
