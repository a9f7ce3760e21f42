import type { JSX } from "preact";
import { at } from "../../engine/plain.ts";
import type { MafiaView } from "../../games/mafia/parts.ts";
import { namesOf } from "../../text/mafia/names/index.ts";
import { chaptersOf } from "../../text/story/chapters.ts";
import { bestHunches } from "../../text/story/hunches.ts";
import { storyText } from "../../text/story/index.ts";
import { Icon } from "../look/Icon.tsx";
import { useLanguage, useText } from "../look/language.ts";
import { ChapterDeeds, ChapterHead } from "./Chapter.tsx";
import "./MafiaStory.css";

/** A prize that more than this many share is no prize. */
const MOST_PRAISED = 3;

/** A finished game on a phone: its nights and days at a glance, each of which opens. */
export function MafiaStory({ view }: { readonly view: MafiaView }): JSX.Element | null {
  const text = useText(storyText);
  const chapters = chaptersOf(view);
  if (chapters.length === 0) return null;
  return (
    <section class="story stack" aria-label={text.story}>
      <h2>{text.story}</h2>
      {chapters.map((chapter, index) => (
        <details key={index} class="story-chapter" data-kind={chapter.kind} open={index === 0}>
          <summary>
            <ChapterHead view={view} chapter={chapter} />
            <Icon name="next" />
          </summary>
          <ChapterDeeds view={view} chapter={chapter} />
        </details>
      ))}
      <Hunches view={view} />
    </section>
  );
}

/** A night's suspicion changes nothing, but it can be boasted of afterwards. */
export function Hunches({ view }: { readonly view: MafiaView }): JSX.Element | null {
  const text = useText(storyText);
  const { sides } = namesOf(useLanguage(), view.rules);
  const { seats, right } = bestHunches(chaptersOf(view), view.players);
  const sharpest = seats.map((seat) => at(view.players, seat).name);
  if (right === 0 || seats.length > MOST_PRAISED) return null;
  return <p class="panel">{text.hunches(sharpest, right, sides.mafia)}</p>;
}
