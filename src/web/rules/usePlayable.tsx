import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../../games/index.ts";
import { gameOf } from "../../games/rules.ts";
import { objectionToAll } from "../../games/sizes.ts";
import { lazy } from "../ui/lazy.tsx";

const RulesEditor = lazy(async () => (await import("./RulesEditor.tsx")).RulesEditor);

interface Picking {
  readonly pick: (rules: Rules) => void;
  /** To be drawn by the caller. */
  readonly editor: JSX.Element | null;
}

/** Passes on rules that some table can play. Any others open in the editor, which says why not. */
export function usePlayable(onPick: (rules: Rules) => void): Picking {
  const [faulty, setFaulty] = useState<Rules | null>(null);
  return {
    pick: (rules) => (objectionToAll(gameOf(rules), rules) ? setFaulty(rules) : onPick(rules)),
    editor: faulty && (
      <RulesEditor
        rules={faulty}
        players={0}
        page="cards"
        onChange={onPick}
        onClose={() => setFaulty(null)}
      />
    ),
  };
}
