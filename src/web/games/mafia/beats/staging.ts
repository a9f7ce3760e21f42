import type { Seat } from "../../../../engine/game.ts";
import { isSame } from "../../../../engine/plain.ts";
import type { MafiaEvent } from "../../../../games/mafia/events.ts";
import { beatOf } from "../../../../games/mafia/hosting.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import type { Reveal } from "../../../../text/mafia/narration/index.ts";
import type { SceneTime } from "../../../art/Scene.tsx";
import { useAfter } from "../../../ui/useAfter.ts";

export type { Reveal };

/** When the news and the card come, in milliseconds. */
type Cues = readonly [news: number, card: number];

/** A death and a quiet night begin alike, and so do all the ends of a vote. */
const CUES: Readonly<Partial<Record<MafiaEvent["type"], Cues>>> = {
  killed: [1500, 3800],
  "quiet-night": [1500, 1500],
  lynched: [1800, 4000],
  pardoned: [1800, 4000],
  spared: [1800, 1800],
  grieved: [1500, 3800],
  shot: [2400, 4400],
  duelled: [2400, 4400],
  confessed: [0, 1500],
  removed: [0, 1800],
  shook: [2000, 4400],
};

/** The view has already moved on, so a beat is told from the events that came before it. */
export function eventsBefore({ events }: MafiaView, beat: MafiaEvent): readonly MafiaEvent[] {
  const index = events.findLastIndex((event) => event.type === beat.type && isSame(event, beat));
  return index < 0 ? events : events.slice(0, index);
}

/** Who had not voted when the ballot that a beat tells of was closed. */
export function unvotedAt(view: MafiaView, beat: MafiaEvent): readonly Seat[] | undefined {
  const last = [...eventsBefore(view, beat), beat].findLast(
    (event) => "totals" in event || event.type === "ballot-opened" || event.type === "day-began",
  );
  return last && "totals" in last && !isByHands(view, beat) ? last.unanswered : undefined;
}

/** Whether a narrator gave a day's result, so that no count leads up to it. */
export function isByHands(view: MafiaView, beat: MafiaEvent): boolean {
  if (!("by" in beat)) return false;
  const isCounted = eventsBefore(view, beat).at(-1)?.type === "tallied";
  return beat.by === "verdict" || (beat.by === "lot" && !isCounted);
}

/** Whether the beat before this one has broken its news: the sun is up, or the count is known. */
export function followsOn(view: MafiaView, beat: MafiaEvent): boolean {
  const previous = eventsBefore(view, beat).findLast((event) => beatOf(event));
  if (beat.type === "killed") return previous?.type === "killed" && previous.round === beat.round;
  return previous?.type === "tallied";
}

function cuesOf(view: MafiaView, beat: MafiaEvent): Cues {
  const [newsAt, cardAt] = CUES[beat.type] ?? [0, 0];
  return followsOn(view, beat) ? [0, cardAt - newsAt] : [newsAt, cardAt];
}

export function useReveal(view: MafiaView, beat: MafiaEvent | null): Reveal {
  const [newsAt, cardAt] = beat ? cuesOf(view, beat) : [0, 0];
  const telling = JSON.stringify(beat);
  const hasNews = useAfter(newsAt, telling) || newsAt === 0;
  const hasCard = useAfter(cardAt, telling) || cardAt === 0;
  if (!hasNews) return "suspense";
  return hasCard ? "card" : "news";
}

/** The scenes that beats set. Grief, a shot and a bequest keep that of the death before them. */
const TIMES: Readonly<Partial<Record<MafiaEvent["type"], SceneTime>>> = {
  killed: "dawn",
  "quiet-night": "dawn",
  tallied: "day",
  tied: "day",
  "election-tallied": "day",
  elected: "day",
  duelled: "day",
  lynched: "dusk",
  pardoned: "dusk",
  spared: "dusk",
  confessed: "dusk",
  "showdown-began": "dusk",
  shook: "dusk",
};

/** The time of day at the latest of these events that tells it. */
export function timeAfter(events: readonly MafiaEvent[]): SceneTime {
  const latest = events.findLast(({ type }) => TIMES[type]);
  return (latest && TIMES[latest.type]) ?? "dusk";
}

/** The view's own scene would give away what comes next. */
export function timeOfBeat(view: MafiaView, beat: MafiaEvent): SceneTime {
  if (beat.type === "removed") return view.phase === "night" ? "night" : "dusk";
  return TIMES[beat.type] ?? timeAfter(eventsBefore(view, beat));
}
