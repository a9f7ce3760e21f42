import type { JSX } from "preact";
import type { Rules } from "../../games/index.ts";
import { paperText } from "../../text/messages/paper.ts";
import { titleOf } from "../../text/rules/title.ts";
import type { PaperSection, Printed } from "../games/paper.ts";
import { useLanguage } from "../ui/language.ts";
import { Fitted } from "./Fitted.tsx";
import { houseRules } from "./house-rules.ts";

/** A list of more cards than this is set in three columns. */
const MOST_IN_TWO_COLUMNS = 12;

interface RulesPageProps {
  readonly rules: Rules;
  readonly players: number;
  readonly printed: Printed;
}

/** Tonight's rules on one page, however many there are. */
export function RulesPage({ rules, players, printed }: RulesPageProps): JSX.Element {
  const language = useLanguage();
  const text = paperText[language];
  const house = houseRules(language, rules, players);
  const sections = [...printed.sections];
  if (house.length > 0) sections.push({ title: text.houseRules, lines: house });
  const isCrowded = sections.some(({ entries = [] }) => entries.length > MOST_IN_TWO_COLUMNS);
  return (
    <div class="paper-page">
      <Fitted class={`paper-rules ${isCrowded ? "crowded" : ""}`}>
        <div class="paper-rules-head">
          <bdi>{titleOf(language, rules)}</bdi>
          <span>{text.forPlayers({ count: players })}</span>
        </div>
        <p class="paper-premise">{printed.premise}</p>
        <div class="paper-columns">
          {sections.map((section) => (
            <Section key={section.title} {...section} />
          ))}
        </div>
      </Fitted>
    </div>
  );
}

function Section({ title, entries, lines, steps }: PaperSection): JSX.Element {
  return (
    <section class={entries ? "paper-cast" : undefined}>
      <h3>{title}</h3>
      {entries?.map(({ id, art, title, does }) => (
        <p key={id} class="paper-entry">
          {art}
          <span>
            <b>{title}</b> {does}
          </span>
        </p>
      ))}
      {lines && (
        <ul>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      {steps && (
        <ol class="paper-steps">
          {steps.map((step, at) => (
            <li key={at}>
              <b>{at + 1}</b> <bdi>{step}</bdi>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
