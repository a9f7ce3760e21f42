import type { JSX } from "preact";
import { presets } from "../../games/mafia/presets.ts";
import { homeText } from "../../text/messages/home.ts";
import { presetWords } from "../../text/rules/title.ts";
import { PresetArt } from "../art/PresetArt.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import "./GameCards.css";

interface GameCardsProps {
  readonly current?: string | undefined;
  readonly onPick: (preset: string) => void;
}

/** The best first game leads, and the other game stands beside it. */
const ORDER = [...new Set(["classic", "reversal", ...Object.keys(presets)])];

export function gameOfPreset(preset: string): string {
  return presets[preset]?.game ?? preset;
}

/** A card for each game, which says what sets it apart. */
export function GameCards({ current, onPick }: GameCardsProps): JSX.Element {
  const text = useText(homeText);
  const language = useLanguage();
  return (
    <ul class="game-cards">
      {ORDER.map((id) => {
        const { title, blurb } = presetWords(language, id);
        const least = presets[id]?.minPlayers;
        return (
          <li key={id}>
            <button
              type="button"
              class="game-card"
              data-preset={id}
              aria-current={id === current}
              onClick={() => onPick(id)}
            >
              <PresetArt preset={id} />
              <span class="game-card-words">
                <strong>{title}</strong> <span>{blurb}</span>{" "}
                <span class="eyebrow">
                  {least ? text.players({ least }) : text.playersEither({ few: 4, many: 8 })}
                </span>
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
