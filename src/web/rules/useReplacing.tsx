import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BaseRules } from "../../engine/game.ts";
import { isSame } from "../../engine/plain.ts";
import { homeText } from "../../text/messages/home.ts";
import { nearestPreset } from "../../text/rules/title.ts";
import { useText } from "../ui/language.ts";
import { Confirm } from "../ui/Sheet.tsx";
import { isKept } from "./kept-store.ts";

interface Replacing<Next> {
  readonly replace: (next: Next) => void;
  /** To be drawn by the caller. */
  readonly question: JSX.Element | null;
}

/** Whether these rules exist nowhere else: they are neither a preset nor kept. */
export function isUnkept(rules: BaseRules): boolean {
  const isOwn = rules.name !== undefined || nearestPreset(rules).changed.length > 0;
  return isOwn && !isKept(rules);
}

/** Puts other rules in the place of these, asking first if that would lose them. */
export function useReplacing<Next>(
  rules: BaseRules,
  onReplace: (next: Next) => void,
): Replacing<Next> {
  const text = useText(homeText).replace;
  const [wanted, setWanted] = useState<Next | null>(null);
  const wouldLose = (next: Next): boolean => isUnkept(rules) && !isSame(next, rules);
  return {
    replace: (next) => (wouldLose(next) ? setWanted(next) : onReplace(next)),
    question:
      wanted === null ? null : (
        <Confirm
          title={text.title}
          confirm={text.confirm}
          onConfirm={() => onReplace(wanted)}
          onClose={() => setWanted(null)}
        >
          <p>{text.lost}</p>
        </Confirm>
      ),
  };
}
