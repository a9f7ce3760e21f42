import type { JSX } from "preact";
import { cardsChangedBy } from "../../games/mafia/odds-fair.ts";
import { namesOf } from "../../text/mafia/names/index.ts";
import { percent } from "../../text/percent.ts";
import { rulesScreenText } from "../../text/rules/screens/index.ts";
import { attempt } from "../look/attempt.ts";
import { Button } from "../look/Button.tsx";
import { useLanguage, useText } from "../look/language.ts";
import type { Reckoning } from "./useOdds.ts";

/** Says so when a deck is lopsided, and offers the nearest fair change. */
export function Lopsided({ rules, answer, isStale, onChange }: Reckoning): JSX.Element {
  const language = useLanguage();
  const { odds } = useText(rulesScreenText);
  const { favoured, fair } = answer?.blind ?? {};
  // A live region must be on the page before it has something to say.
  if (!favoured || rules.game !== "mafia") return <div class="sr-only" role="status" />;
  const names = namesOf(language, rules);
  const change = fair?.change ?? {};
  const changes = cardsChangedBy(change).map(([role, count]) => odds.cards(names[role], count));
  if (change.start) changes.push(odds.start(change.start));
  return (
    <div class="odds-warning" role="status">
      <p>{odds.lopsided(names.sides[favoured])}</p>
      {fair && (
        <Button small disabled={isStale} onClick={() => attempt(() => onChange(fair.rules))}>
          {odds.mend(changes, percent(fair.probability))}
        </Button>
      )}
    </div>
  );
}
