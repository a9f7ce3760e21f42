import type { JSX } from "preact";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { mafiaStoryText } from "../../../../text/messages/mafia-story.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/language.ts";
import { Verdict } from "../parts/Verdict.tsx";
import type { TableProps } from "../props.ts";
import { useWords } from "../words.ts";
import { ChapterActions, ChapterHead } from "./Chapter.tsx";
import { chaptersOf } from "./chapters.ts";
import { bestHunches, MOST_PRAISED } from "./hunches.ts";
import { ThoughtsButton } from "./ThoughtsButton.tsx";
import "./Story.css";

/** A finished game on a phone: its nights and days at a glance, each of which opens. */
export function Story({ view, room }: TableProps): JSX.Element | null {
  const text = useText(mafiaStoryText);
  const chapters = chaptersOf(view);
  if (chapters.length === 0) return null;
  return (
    <section class="story stack" aria-label={text.story}>
      <Verdict view={view} />
      <ThoughtsButton view={view} room={room} />
      <h2>{text.story}</h2>
      {chapters.map((chapter, index) => (
        <details key={index} class="story-chapter" data-kind={chapter.kind} open={index === 0}>
          <summary>
            <ChapterHead view={view} chapter={chapter} />
            <Icon name="next" />
          </summary>
          <ChapterActions view={view} chapter={chapter} />
        </details>
      ))}
      <Hunches view={view} />
    </section>
  );
}

/** A night's suspicion changes nothing, but it can be boasted of afterwards. */
export function Hunches({ view }: { readonly view: MafiaView }): JSX.Element | null {
  const text = useText(mafiaStoryText);
  const { names, all } = useWords(view);
  const { seats, right } = bestHunches(chaptersOf(view));

  if (right === 0 || seats.length > MOST_PRAISED) return null;
  return <p class="panel">{text.hunches({ who: all(seats), right, gang: names.sides.mafia })}</p>;
}
