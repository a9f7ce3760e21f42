import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../engine/plain.ts";
import { listOf } from "../../text/language.ts";
import { seasonText } from "../../text/messages/season.ts";
import { nearestPreset, titleOf } from "../../text/rules/title.ts";
import { PresetArt } from "../art/PresetArt.tsx";
import type { PastGame, SeasonSource } from "../session/season.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { useBusy } from "../ui/useBusy.ts";
import { victoryIn } from "./sides.ts";
import { dayOf, timeOf } from "./when.ts";
import "./PastGames.css";

interface PastGamesProps {
  readonly source: SeasonSource;
  /** The newest page. */
  readonly latest: readonly PastGame[];
  /** How many the season has had. */
  readonly count: number;
  readonly onOpen: (game: PastGame) => void;
}

/** The season's games under their days, newest first. */
export function PastGames({ source, latest, count, onOpen }: PastGamesProps): JSX.Element {
  const text = useText(seasonText).past;
  const language = useLanguage();
  const [pages, setPages] = useState<readonly (readonly PastGame[])[]>([latest]);
  const { run } = useBusy();
  const games = pages.flat();
  const days = games.map((game) => dayOf(language, game.at));
  const left = count - games.length;
  const isExhausted = at(pages, pages.length - 1).length === 0;
  async function fetchMore(): Promise<void> {
    setPages([...pages, await source.pastGames(at(games, games.length - 1).number)]);
  }
  return (
    <>
      {[...new Set(days)].map((day) => (
        <section key={day} class="past-day stack">
          <h3 class="eyebrow">{day}</h3>
          {games
            .filter((_, index) => days[index] === day)
            .map((game) => (
              <GameRow key={game.number} game={game} onOpen={() => onOpen(game)} />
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

interface GameRowProps {
  readonly game: PastGame;
  readonly onOpen: () => void;
}

function GameRow({ game, onOpen }: GameRowProps): JSX.Element {
  const text = useText(seasonText).past;
  const language = useLanguage();
  const winners = game.winners.flatMap((seat) => game.players[seat] ?? []);
  return (
    <button type="button" class="past-game" disabled={game.isGone} onClick={onOpen}>
      <PresetArt preset={nearestPreset(game.rules).id} />
      <span class="past-game-words">
        <strong>
          <bdi>{titleOf(language, game.rules)}</bdi>
        </strong>{" "}
        <span class="muted">
          {text.when({ time: timeOf(language, game.at), count: game.players.length })}
        </span>{" "}
        <span class="past-game-winners">
          <b>{victoryIn(language, game)}</b> {listOf(language, winners, "commas")}
        </span>{" "}
        {game.isGone && <span class="muted">{text.gone}</span>}
      </span>
      {!game.isGone && <Icon name="next" />}
    </button>
  );
}
