import type { JSX } from "preact";
import type { BaseRules } from "../../engine/game.ts";
import { isSame } from "../../engine/plain.ts";
import type { Rules } from "../../games/index.ts";
import { rolesUnder } from "../../games/mafia/rules.ts";
import { joined } from "../../text/join.ts";
import type { Language } from "../../text/language.ts";
import { namesOf } from "../../text/mafia/names.ts";
import { homeText } from "../../text/messages/home.ts";
import { presetWords } from "../../text/rules/presets.ts";
import { nearestPreset, titleOf } from "../../text/rules/title.ts";
import { useLanguage, useText } from "../ui/language.ts";
import { GameCard } from "./GameCard.tsx";
import { keptRules } from "./kept.ts";
import { faultOf } from "./playable.ts";
import { usePlayable } from "./usePlayable.tsx";

interface KeptCardsProps {
  readonly current: BaseRules | undefined;
  readonly onPick: (rules: Rules) => void;
}

/** The rules that this browser keeps, as a group of games. */
export function KeptCards({ current, onPick }: KeptCardsProps): JSX.Element | null {
  const text = useText(homeText);
  const language = useLanguage();
  const { pick, editor } = usePlayable(onPick);
  const kept = keptRules();
  if (kept.length === 0) return null;
  return (
    <section class="game-group kept">
      <h3 class="eyebrow">{text.groups.kept}</h3>
      <ul class="game-cards">
        {kept.map((rules, place) => (
          <li key={place}>
            <GameCard
              cover={nearestPreset(rules).id}
              title={titleOf(language, rules)}
              blurb={faultOf(language, rules) ?? blurbOf(language, rules)}
              least={rules.game === "mafia" ? rules.minPlayers : undefined}
              isCurrent={isSame(rules, current)}
              onPick={() => pick(rules)}
            />
          </li>
        ))}
      </ul>
      {editor}
    </section>
  );
}

/** A deck is described by its own roles, for a preset's words may no longer be true of it. */
function blurbOf(language: Language, rules: Rules): string {
  if (rules.game !== "mafia") return presetWords(language, rules.game).blurb;
  const names = namesOf(language, rules);
  const titles = rolesUnder(rules).map((role) => names[role].title);
  return joined(language, "counts", titles);
}
