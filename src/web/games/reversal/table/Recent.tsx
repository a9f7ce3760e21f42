import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { recentPlays } from "../../../../text/reversal/recent.ts";
import { announce } from "../../../ui/Announcer.tsx";
import type { TableProps } from "../props.ts";
import { useWords } from "../words.ts";

const MOST = 3;

/** The last few plays in words, the newest first. A screen reader hears each as it comes. */
export function Recent({ view, index }: TableProps): JSX.Element {
  const { language, text } = useWords(view);
  const plays = recentPlays(language, view, index, MOST);
  const news = plays.map(({ key, aloud }) => `${key} ${aloud}`);
  const heard = useRef(news);
  // One move can make several entries, as when a play leaves the next player with nothing.
  useEffect(() => {
    for (const { key, aloud } of plays) {
      if (!heard.current.includes(`${key} ${aloud}`)) announce(aloud);
    }
    heard.current = news;
  });
  return (
    <ol class="rev-recent" aria-label={text.table.recent}>
      {plays.length === 0 && <li>{text.table.noPlays}</li>}
      {plays.toReversed().map((entry) => (
        <li key={entry.key}>{entry.text}</li>
      ))}
    </ol>
  );
}
