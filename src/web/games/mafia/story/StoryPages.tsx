import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { mafiaStoryText } from "../../../../text/messages/mafia-story.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { REPEATS } from "../../../ui/second-tap.ts";
import type { TableProps } from "../props.ts";
import { ChapterActions, ChapterHead } from "./Chapter.tsx";
import { chaptersOf } from "./chapters.ts";
import { Hunches } from "./Story.tsx";
import { ThoughtsButton } from "./ThoughtsButton.tsx";
import "./StoryPages.css";

interface StoryPagesProps extends TableProps {
  /** The pages before and after the nights and days. */
  readonly first: ComponentChildren;
  readonly last: ComponentChildren;
}

const PAGE_MS = 12_000;

/** A finished game on the shared screen. Nobody is near it, so it turns its own pages. */
export function StoryPages({ view, room, first, last }: StoryPagesProps): JSX.Element {
  const text = useText(mafiaStoryText);
  const chapters = chaptersOf(view);
  const count = chapters.length + 2;
  const [page, setPage] = useState(0);
  const [isTurning, setTurning] = useState(true);
  const sheet = useRef<HTMLElement>(null);
  const chapter = chapters[page - 1];

  useEffect(() => {
    if (!isTurning) return undefined;
    const timer = setInterval(() => {
      // A sheet that somebody is reading would close with its page.
      if (document.querySelector("dialog[open]")) return;
      if (!scrolledOn(sheet.current)) setPage((page + 1) % count);
    }, PAGE_MS);
    return () => clearInterval(timer);
  }, [page, count, isTurning]);

  const turnByHand = (by: number): void => {
    setTurning(false);
    setPage((page + by + count) % count);
  };

  return (
    <div class={`story-pages ${page > 0 ? "turned" : ""}`}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section key={page} ref={sheet} class="story-page" tabIndex={0} aria-label={text.story}>
        {page === 0 ? first : <h1 class="sr-only">{text.story}</h1>}
        {chapter && (
          <div class="story-chapter" data-kind={chapter.kind}>
            <h2>
              <ChapterHead view={view} chapter={chapter} />
            </h2>
            <ChapterActions view={view} chapter={chapter} />
          </div>
        )}
        {page === count - 1 && (
          <div class="story-last stack">
            <Hunches view={view} />
            <ThoughtsButton view={view} room={room} />
            {last}
          </div>
        )}
      </section>
      <div class="story-turner">
        <IconButton icon="back" label={text.earlier} {...REPEATS} onClick={() => turnByHand(-1)} />
        <span class="muted" aria-live={isTurning ? "off" : "polite"}>
          {page + 1}/{count}
        </span>
        <IconButton icon="next" label={text.later} {...REPEATS} onClick={() => turnByHand(1)} />
        <IconButton
          icon={isTurning ? "pause" : "play"}
          label={isTurning ? text.pause : text.play}
          onClick={() => setTurning(!isTurning)}
        />
      </div>
    </div>
  );
}

/** A big table's page is taller than the screen. Says whether there was more of it to show. */
function scrolledOn(sheet: HTMLElement | null): boolean {
  if (!sheet || sheet.scrollTop + sheet.clientHeight * 1.03 >= sheet.scrollHeight) return false;
  sheet.scrollBy(0, sheet.clientHeight * 0.85);
  return true;
}
