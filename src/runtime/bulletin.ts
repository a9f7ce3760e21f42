// Most moves look the same to nearly everyone: an open vote to all, and a night's pick, which looks
// like nothing, to all who may not see it. What they are sent is worked out and encoded only once.
import type { Viewer } from "../engine/game.ts";
import { eventsOf, type MatchState, type Played, viewOf } from "../engine/match.ts";
import type { Done } from "../protocol/frames.ts";
import { diff } from "../protocol/patch.ts";

/** What one move changed in the public view. It is made from nothing else, so it holds no secret. */
export interface Bulletin {
  readonly since: Played;
  readonly match: MatchState;
  /** Those for whom it is not the whole story. */
  readonly privy: readonly Viewer[];
  readonly changesView: boolean;
  /** An update's `patch` and `events`, as JSON with a comma before each. */
  readonly fields: string;
}

const NONE: readonly never[] = [];

/** For a match that has stood still. Null unless one move was made, and its game says who is privy. */
export function bulletinOf(before: MatchState, match: MatchState): Bulletin | null {
  const { previous: since, move } = match.last;
  const privy = move && since === before.last && match.game.privyTo?.(match.state, move);
  if (!privy) return null;
  const patch = diff(publicOutlook(before), publicOutlook(match));
  // A public list that is sent whole would replace what a viewer knows of it.
  if (patch.some(([, value]) => Array.isArray(value))) return null;
  const events = eventsOf(match, null, since);
  const fields = listField("patch", patch) + listField("events", events);
  return { since, match, privy, changesView: patch.length > 0, fields };
}

/** The very text that `JSON.stringify` would make of the update. */
export function updateFrom({ fields }: Bulletin, n: number, done: Done | undefined): string {
  const answer = done ? `,"done":${JSON.stringify(done)}` : "";
  return `{"type":"update","n":${n}${fields}${answer}}`;
}

function publicOutlook(match: MatchState): unknown {
  return { view: viewOf(match, null, NONE, NONE) };
}

function listField(name: string, items: readonly unknown[]): string {
  return items.length > 0 ? `,"${name}":${JSON.stringify(items)}` : "";
}
