import type { JSX } from "preact";
import type { BaseRules } from "../../engine/game.ts";
import type { Rules } from "../../games/index.ts";
import { titleOf } from "../../text/rules/title.ts";
import { tonightsRules } from "../../text/rules/tonight.ts";
import { useLanguage } from "../ui/language.ts";
import "./TonightsRules.css";

interface TonightsRulesProps {
  readonly rules: BaseRules;
  readonly players?: number | undefined;
}

/** The body of a sheet that any player can open. */
export function TonightsRules({ rules, players }: TonightsRulesProps): JSX.Element {
  const language = useLanguage();
  return (
    <div class="tonight stack">
      <p class="tonight-title" dir="auto">
        {titleOf(language, rules)}
      </p>
      {tonightsRules(language, rules as Rules, players).map(({ title, lines }) => (
        <section key={title}>
          <h3 class="eyebrow">{title}</h3>
          <ul>
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
