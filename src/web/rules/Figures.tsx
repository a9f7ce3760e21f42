import type { JSX } from "preact";
import { teamsOf } from "../../games/fairness.ts";
import type { Rules } from "../../games/index.ts";
import { estimate } from "../../games/interval.ts";
import { gameOf } from "../../games/rules.ts";
import type { Wins } from "../../games/simulate.ts";
import { capitalised } from "../../text/forms.ts";
import type { Language } from "../../text/language.ts";
import { namesOf } from "../../text/mafia/names.ts";
import { entryOf } from "../../text/message.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { percentIn } from "../../text/percent.ts";
import { useLanguage, useText } from "../ui/language.ts";

/** A side of either game, as it stands in mid-sentence. */
export function sideName(language: Language, rules: Rules, side: string): string {
  const teams = rules.game === "mafia" ? namesOf(language, rules).sides : {};
  return entryOf(rulesText[language].fairness.sides, side) ?? entryOf(teams, side) ?? side;
}

/** How often each side won. One that is no team is listed only if it ever did. */
export function Figures(props: { readonly rules: Rules; readonly wins: Wins }): JSX.Element {
  const { rules, wins } = props;
  const language = useLanguage();
  const { fairness: text } = useText(rulesText);
  const matches = Object.values(wins).reduce((sum, count) => sum + count);
  const teams = teamsOf(gameOf(rules));
  const rows = Object.entries(wins).filter(([side, count]) => count > 0 || teams.includes(side));
  return (
    <dl class="verdict-figures">
      {rows.map(([side, count]) => {
        const { share, low, high } = estimate(count, matches);
        return (
          <div key={side} data-figure={side}>
            <dt>{capitalised(language, sideName(language, rules, side))}</dt>
            <dd class="verdict-share">{percentIn(language, share)}</dd>
            <dd class="verdict-bar" style={{ "--share": share }} />
            <dd class="muted">
              {text.won({
                count,
                games: matches,
                low: percentIn(language, low),
                high: percentIn(language, high),
              })}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
