// The view that a program is handed. It is a copy, because patches go by position: one who sorted
// their `hand` in place would otherwise have every later change land on the wrong card.
import type { BaseEvent, View } from "../engine/game.ts";
import { copy } from "../engine/plain.ts";
import type { AnyView } from "../games/index.ts";

type Fields = Readonly<Record<string, unknown>>;

/** Each field keeps its last copy until it changes, so that a screen can tell what has. */
export function viewCopier(): (view: View, events: readonly BaseEvent[]) => AnyView {
  let source: Fields = {};
  let copied: Fields = {};
  return (view, events) => {
    const fields: Fields = { ...view, events };
    const next: Record<string, unknown> = {};
    for (const [key, value] of Object.entries(fields)) {
      if (value === source[key]) next[key] = copied[key];
      // Events are never patched, and their list is a copy already.
      else next[key] = value === events ? events : copy(value);
    }
    source = fields;
    copied = next;
    return { ...next } as unknown as AnyView;
  };
}
