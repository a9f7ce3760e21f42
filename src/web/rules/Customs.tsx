import type { JSX } from "preact";
import { isSame } from "../../engine/plain.ts";
import { switchesByKey, valueAt, withValue } from "../../games/changes.ts";
import type { Rules } from "../../games/index.ts";
import { matters } from "../../games/mafia/customs.ts";
import { callOrder } from "../../games/mafia/night/plan.ts";
import { rolesUnder } from "../../games/mafia/rules.ts";
import { gameOf } from "../../games/rules.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { switchWords, TOPICS } from "../../text/rules/switches.ts";
import { useLanguage, useText } from "../ui/language.ts";
import { Fold } from "./Fold.tsx";
import { SwitchField } from "./SwitchField.tsx";

interface CustomsProps {
  readonly rules: Rules;
  /** The preset that changes are counted from. */
  readonly base: Rules;
  readonly onChange: (change: (rules: Rules) => Rules) => void;
}

/** The switches that matter to this deck, by topic. The deck itself has the builder. */
export function Customs({ rules, base, onChange }: CustomsProps): JSX.Element {
  const language = useLanguage();
  const { topics } = useText(rulesText);
  const game = gameOf(rules);
  const shown = [...switchesByKey(game.switches)].filter(
    ([key, { kind }]) =>
      rules.game !== "mafia" || (kind !== "share" && kind !== "cards" && matters(rules, key)),
  );
  return (
    <>
      {TOPICS[game.id]?.map(([topic, names]) => {
        const fields = names.flatMap((name) => shown.filter(([key]) => key.split(".")[0] === name));
        const changed = fields.filter(([key]) => !isSame(valueAt(rules, key), valueAt(base, key)));
        if (fields.length === 0) return null;
        return (
          <Fold
            key={`${game.id}/${topic}`}
            title={topics[topic]}
            changes={changed.length}
            startsOpen={rules.game !== "mafia" && topic === "cards"}
          >
            {fields.map(([key, spec]) => {
              const words = switchWords(language, game.id, key, rules);
              return (
                words && (
                  <SwitchField
                    key={key}
                    spec={spec}
                    words={words}
                    value={shownValue(rules, key)}
                    onChange={(value) => onChange((before) => withValue(before, key, value))}
                  />
                )
              );
            })}
          </Fold>
        );
      })}
    </>
  );
}

/** The night's order is shown whole, but only for the roles that are dealt. */
function shownValue(rules: Rules, key: string): unknown {
  if (rules.game !== "mafia" || key !== "nightOrder") return valueAt(rules, key);
  return callOrder(rules).filter((role) => rolesUnder(rules).includes(role));
}
