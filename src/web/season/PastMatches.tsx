import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../engine/plain.ts";
import { listOf } from "../../text/language.ts";
import { seasonText } from "../../text/messages/season.ts";
import { nearestPreset, titleOf } from "../../text/rules/title.ts";
import { PresetArt } from "../art/PresetArt.tsx";
import type { ListedMatch, SeasonSource } from "../session/season.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { useBusy } from "../ui/useBusy.ts";
import { victoryIn } from "./sides.ts";
import { dayOf, timeOf } from "./when.ts";
import "./PastMatches.css";

interface PastMatchesProps {
  readonly source: SeasonSource;
  /** The newest page. */
  readonly latest: readonly ListedMatch[];
  /** How many the season has had. */
  readonly count: number;
  readonly onOpen: (match: ListedMatch) => void;
}

/** The season's matches under their days, newest first. */
export function PastMatches({ source, latest, count, onOpen }: PastMatchesProps): JSX.Element {
  const text = useText(seasonText).past;
  const language = useLanguage();
  const [pages, setPages] = useState<readonly (readonly ListedMatch[])[]>([latest]);
  const { run } = useBusy();
  const matches = pages.flat();
  const days = matches.map((match) => dayOf(language, match.at));
  const left = count - matches.length;
  const isExhausted = at(pages, pages.length - 1).length === 0;
  async function fetchMore(): Promise<void> {
    setPages([...pages, await source.pastGames(at(matches, matches.length - 1).number)]);
  }
  return (
    <>
      {[...new Set(days)].map((day) => (
        <section key={day} class="past-day stack">
          <h3 class="eyebrow">{day}</h3>
          {matches
            .filter((_, index) => days[index] === day)
            .map((match) => (
              <MatchRow key={match.number} match={match} onOpen={() => onOpen(match)} />
            ))}
        </section>
      ))}
      {left > 0 && isExhausted && <p class="muted centred">{text.unlisted({ count: left })}</p>}
      {left > 0 && !isExhausted && (
        <Button onClick={() => run(() => attempt(fetchMore))}>{text.more}</Button>
      )}
    </>
  );
}

interface MatchRowProps {
  readonly match: ListedMatch;
  readonly onOpen: () => void;
}

function MatchRow({ match, onOpen }: MatchRowProps): JSX.Element {
  const text = useText(seasonText).past;
  const language = useLanguage();
  const winners = match.winners.flatMap((seat) => match.players[seat] ?? []);
  return (
    <button type="button" class="past-game" disabled={match.isGone} onClick={onOpen}>
      <PresetArt preset={nearestPreset(match.rules).id} />
      <span class="past-game-words">
        <strong>
          <bdi>{titleOf(language, match.rules)}</bdi>
        </strong>{" "}
        <span class="muted">
          {text.when({ time: timeOf(language, match.at), count: match.players.length })}
        </span>{" "}
        <span class="past-game-winners">
          <b>{victoryIn(language, match)}</b> {listOf(language, winners, "commas")}
        </span>{" "}
        {match.isGone && <span class="muted">{text.gone}</span>}
      </span>
      {!match.isGone && <Icon name="next" />}
    </button>
  );
}
