import { useEffect, useState } from "preact/hooks";
import { isSame } from "../../engine/plain.ts";
import { type Suggestion, suggestDeck } from "../../games/balance.ts";
import type { Rules } from "../../games/index.ts";
import type { MafiaRules } from "../../games/mafia/rules.ts";
import { playTrial } from "./trials.ts";

export type Search =
  | { readonly type: "idle" | "working" | "failed" }
  | { readonly type: "found"; readonly from: MafiaRules; readonly to: Suggestion };

interface Suggesting {
  readonly search: Search;
  readonly begin: () => void;
  readonly stop: () => void;
}

/** Looks for a balanced deck when asked, and hands it over. Any other change ends the search. */
export function useSuggestion(
  rules: Rules,
  players: number,
  onFound: (rules: Rules) => void,
): Suggesting {
  // What a search is or was about. Once the host has moved on from that, it has nothing to say.
  const [last, setLast] = useState<{ rules: Rules; players: number; search: Search } | null>(null);
  const isCurrent = last?.players === players && isSame(last.rules, rules);
  const search: Search = isCurrent ? last.search : { type: "idle" };
  const isWorking = search.type === "working";

  useEffect(() => {
    if (!isCurrent) setLast(null);
  }, [isCurrent]);

  useEffect(() => {
    if (!isWorking || rules.game !== "mafia") return;
    const control = new AbortController();
    const { signal } = control;
    void suggestDeck(rules, players, (tried, batches) =>
      playTrial({ rules: tried, players, batches, signal }),
    )
      .catch(() => null)
      .then((to) => {
        if (signal.aborted) return;
        if (!to) return setLast({ rules, players, search: { type: "failed" } });
        setLast({ rules: to.rules, players, search: { type: "found", from: rules, to } });
        onFound(to.rules);
      });
    return () => control.abort();
  }, [isWorking]);

  return {
    search,
    begin: () => setLast({ rules, players, search: { type: "working" } }),
    stop: () => setLast(null),
  };
}
