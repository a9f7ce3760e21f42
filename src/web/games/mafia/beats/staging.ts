import type { MafiaEvent } from "../../../../games/mafia/events.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import type { Reveal } from "../../../../text/mafia/narration/index.ts";
import type { SceneTime } from "../../../art/Scene.tsx";
import { useAfter } from "../../../ui/useAfter.ts";

export type { Reveal };

/** When the news and the card come, in milliseconds. A death and a quiet night begin alike. */
const CUES: Readonly<Partial<Record<MafiaEvent["type"], readonly [number, number]>>> = {
  killed: [1500, 3800],
  "quiet-night": [1500, 1500],
  lynched: [1800, 4000],
  spared: [1800, 1800],
  removed: [0, 1800],
  shook: [2000, 4400],
};

export function useReveal(beat: MafiaEvent | null): Reveal {
  const [newsAt, cardAt] = (beat && CUES[beat.type]) ?? [0, 0];
  const telling = JSON.stringify(beat);
  const hasNews = useAfter(newsAt, telling) || newsAt === 0;
  const hasCard = useAfter(cardAt, telling) || cardAt === 0;
  if (!hasNews) return "suspense";
  return hasCard ? "card" : "news";
}

/** The view has already moved on, and its own scene would give away what comes next. */
export function timeOfBeat(view: MafiaView, beat: MafiaEvent): SceneTime {
  if (beat.type === "killed" || beat.type === "quiet-night") return "dawn";
  if (beat.type === "tied") return "day";
  return beat.type === "removed" && view.phase === "night" ? "night" : "dusk";
}
