import type { JSX } from "preact";
import { COUNTED_ROLES, countsAt } from "../../games/mafia/recount.ts";
import type { MafiaRules } from "../../games/mafia/rules.ts";
import { joined } from "../../text/join.ts";
import type { Language } from "../../text/language.ts";
import { namesOf } from "../../text/mafia/names.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import type { Search } from "./useSuggestion.ts";

interface SuggestedProps {
  readonly search: Search;
  readonly players: number;
  readonly onStop: () => void;
  readonly onUndo: (rules: MafiaRules) => void;
}

/** How the search for a balanced deck is going, or what it changed. */
export function Suggested({ search, players, onStop, onUndo }: SuggestedProps): JSX.Element {
  const language = useLanguage();
  const { deck: text } = useText(rulesText);
  const changes =
    search.type === "found" ? changesIn(language, search.from, search.to.rules, players) : "";

  function words(): string {
    if (search.type !== "found") return search.type === "idle" ? "" : text.search[search.type];
    const { isBalanced } = search.to.standing;
    if (changes) return text.changed({ changes, isBalanced });
    return isBalanced ? text.noNeed : text.noBetter;
  }

  return (
    <div class={`deck-search ${search.type}`}>
      <p role="status">{words()}</p>
      {search.type === "working" && (
        <Button small kind="quiet" onClick={onStop}>
          {text.stop}
        </Button>
      )}
      {search.type === "found" && changes && (
        <Button small kind="quiet" onClick={() => onUndo(search.from)}>
          {text.undo}
        </Button>
      )}
    </div>
  );
}

function changesIn(language: Language, from: MafiaRules, to: MafiaRules, players: number): string {
  const { deck: text } = rulesText[language];
  const names = namesOf(language, to);
  const [before, after] = [countsAt(from, players), countsAt(to, players)];
  const changes = COUNTED_ROLES.map((role) => {
    const [was, count] = [before[role], after[role]];
    if (was === count) return false;
    if (count === 0) return text.without({ role: names[role].title });
    return text.instead({ cards: names[role].count(count), was });
  });
  return joined(language, "clauses", changes);
}
