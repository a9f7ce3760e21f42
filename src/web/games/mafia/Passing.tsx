import type { JSX } from "preact";
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { MafiaParts, MafiaView } from "../../../games/mafia/parts.ts";
import type { Language } from "../../../text/language.ts";
import { entryOf } from "../../../text/message.ts";
import { lendingText } from "../../../text/messages/lending.ts";
import { useText } from "../../ui/language.ts";
import { Cover } from "../Cover.tsx";
import type { CallProps, Lap, Passing } from "../passing.ts";
import { awaitedOf } from "./facts.ts";
import { timeOf, titleOf } from "./heading.ts";
import "./mafia.css";
import { Narration } from "./parts/Narration.tsx";
import { callOf } from "./strip/cues.ts";
import { SLOW_NIGHT_MS } from "./strip/pace.ts";
import { useAnnouncedNews } from "./useAnnouncedNews.ts";
import { useWords } from "./words.ts";

function isAwaited(view: MafiaView, seat: Seat): boolean {
  return view.speaker === seat || awaitedOf(view).includes(seat);
}

/** It ends with the step, or with an answer that the table has seen. */
function scopeOf(view: MafiaView, seat: Seat): string {
  // Each speech is a step, and one who is reading their strip need not stop for the next speaker.
  if (view.speaker !== undefined && view.speaker !== seat) return view.phase;
  const { ready, voted, vote, nominee, stands, offer } = at(view.players, seat);
  return [view.step, ready, voted, vote, nominee, stands, offer].map(String).join();
}

/** Each watch, and each moment at which any phone's strip would ask to be held. */
function lapOf(view: MafiaView): Lap | undefined {
  if (view.phase === "night") return { id: view.step, repeatsAfterMs: SLOW_NIGHT_MS };
  const news = callOf(view);
  return news === undefined ? undefined : { id: news };
}

function offerOf({ phase }: MafiaView, language: Language): string {
  const { offers, offer } = lendingText[language].mafia;
  return entryOf(offers, phase) ?? offer;
}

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
      eyebrow={title}
      hint={isNews ? text.news : hint}
    >
      <Narration view={view} room={room} beat={null} offer={false} />
    </Cover>
  );
}

export const passing: Passing<MafiaParts> = { isAwaited, scopeOf, lapOf, offerOf, Call };
