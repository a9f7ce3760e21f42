import type { JSX } from "preact";
import { cardsChangedBy } from "../../games/mafia/odds-fair.ts";
import { joined } from "../../text/join.ts";
import { namesOf } from "../../text/mafia/names.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { percent } from "../../text/percent.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import type { OddsState } from "./useOdds.ts";

/** Says so when a deck is lopsided, and offers the nearest fair change. */
export function Lopsided({ rules, answer, isStale, onChange }: OddsState): JSX.Element {
  const language = useLanguage();
  const { odds } = useText(rulesText);
  const { favoured, fair } = answer?.blind ?? {};
  // A live region must be on the page before it has something to say.
  if (!favoured || rules.game !== "mafia") return <div class="sr-only" role="status" />;
  const names = namesOf(language, rules);
  const change = fair?.change ?? {};
  const changes = cardsChangedBy(change).map(([role, count]) => names[role].count(count));
  if (change.start) changes.push(odds.start[change.start]);
  return (
    <div class="odds-warning" role="status">
      <p>{odds.lopsided({ side: names.sides[favoured] })}</p>
      {fair && (
        <Button small disabled={isStale} onClick={() => attempt(() => onChange(fair.rules))}>
          {odds.mend({
            changes: joined(language, "clauses", changes),
            chance: percent(fair.probability),
          })}
        </Button>
      )}
    </div>
  );
}
