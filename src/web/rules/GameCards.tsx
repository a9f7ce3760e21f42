import type { JSX } from "preact";
import type { BaseRules } from "../../engine/game.ts";
import type { Rules } from "../../games/index.ts";
import { presets } from "../../games/mafia/presets.ts";
import { entryOf } from "../../text/message.ts";
import { homeText } from "../../text/messages/home.ts";
import { presetWords } from "../../text/rules/presets.ts";
import { nearestPreset } from "../../text/rules/title.ts";
import { useLanguage, useText } from "../ui/language.ts";
import { lazy } from "../ui/lazy.tsx";
import { BOARDS, groupsIn } from "./catalogue.ts";
import { GameCard } from "./GameCard.tsx";
import "./GameCards.css";
import { isKept, keptStore } from "./kept-store.ts";

// Reading kept rules takes the games themselves, which most visitors need not fetch.
const KeptCards = lazy(async () => (await import("./KeptCards.tsx")).KeptCards);

interface GameCardsProps {
  readonly current?: BaseRules | undefined;
  /** Called with a preset's id, or with rules that this browser keeps. */
  readonly onPick: (game: string | Rules) => void;
}

export function gameOfPreset(preset: string): string {
  return presets[preset]?.game ?? preset;
}

/** Every game in its group, after the rules that this browser keeps. */
export function GameCards({ current, onPick }: GameCardsProps): JSX.Element {
  const text = useText(homeText);
  const groups = groupsIn(useLanguage());
  // Kept rules have a card of their own, and a tap on their preset's would replace them.
  const isPresets = current && current.name === undefined && !isKept(current);
  const marked = isPresets ? nearestPreset(current).id : undefined;
  return (
    <div class="game-groups">
      {keptStore.get()?.length ? <KeptCards current={current} onPick={onPick} /> : null}
      {groups.map(([group, ids]) => (
        <section key={group} class="game-group" style={{ "--games": ids.length }}>
          <h3 class="eyebrow">{text.groups[group]}</h3>
          <ul class="game-cards">
            {ids.map((id) => (
              <Tile key={id} id={id} marked={marked} onPick={onPick} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

interface TileProps {
  readonly id: string;
  readonly marked: string | undefined;
  readonly onPick: (preset: string) => void;
}

function Tile({ id, marked, onPick }: TileProps): JSX.Element {
  const text = useText(homeText);
  const language = useLanguage();
  const boards = BOARDS[id];
  return (
    <li>
      <GameCard
        {...presetWords(language, id)}
        cover={id}
        preset={id}
        least={presets[id]?.minPlayers}
        isCurrent={id === marked}
        onPick={() => onPick(id)}
      />
      {boards && (
        <div class="game-boards">
          {boards.map((board) => (
            <button
              key={board}
              type="button"
              data-preset={board}
              aria-current={board === marked}
              onClick={() => onPick(board)}
            >
              {entryOf(text.boards, board)}
            </button>
          ))}
        </div>
      )}
    </li>
  );
}
