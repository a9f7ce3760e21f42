// What this device remembers of tonight, beside the room's own log.
import { isObject } from "../../../engine/plain.ts";
import type { Rules } from "../../../games/index.ts";
import { resolveRules } from "../../../games/rules.ts";
import { type Shared, shared } from "../../ui/shared.ts";
import { isFlag, isText } from "../../ui/stored.ts";
import { storedEvening } from "./waiting.ts";

const PAGES = ["game", "way", "players", "briefing", "playing"] as const;
const WAYS = ["pass", "middle", "console"] as const;

export type Way = (typeof WAYS)[number];

/** All that is needed to open the room again. Other players, or the other game, get a new one. */
export interface RoomKey {
  readonly id: string;
  readonly game: string;
  readonly names: readonly string[];
}

export interface Evening {
  /** Which page of the evening is open. It is stored under this name. */
  readonly stage: (typeof PAGES)[number];
  readonly rules: Rules;
  readonly names: readonly string[];
  readonly way: Way;
  readonly firstOutNarrates: boolean;
  readonly countsAloud: boolean;
  /** Each role has two counts of ten to choose in, not one. */
  readonly countsTwice: boolean;
  readonly room: RoomKey | null;
}

function isNames(value: unknown): value is string[] {
  return Array.isArray(value) && value.every(isText);
}

function isEvening(value: unknown): value is Evening {
  if (!isObject(value)) return false;
  const { stage, names, way, room } = value;
  const hasRoom = isObject(room) && isText(room.id) && isText(room.game) && isNames(room.names);
  return (
    PAGES.some((known) => known === stage) &&
    WAYS.some((known) => known === way) &&
    isNames(names) &&
    [value.firstOutNarrates, value.countsAloud, value.countsTwice].every(isFlag) &&
    (room === null || hasRoom)
  );
}

const kept = storedEvening(isEvening);

function keptEvening(): Evening {
  const fresh: Evening = {
    stage: "game",
    rules: resolveRules("classic").rules,
    names: [],
    way: "pass",
    firstOutNarrates: false,
    countsAloud: true,
    countsTwice: false,
    room: null,
  };
  const found = kept.get() ?? fresh;
  try {
    // Resolved again, so that a switch added since then has its default.
    return { ...found, rules: resolveRules(found.rules).rules };
  } catch {
    return { ...fresh, names: found.names };
  }
}

export const evening: Shared<Evening> = shared(keptEvening());

/** False once this browser has refused to save something, so that a reload would lose the match. */
export const isSaving: Shared<boolean> = shared(true);

export function change(changes: Partial<Evening>): void {
  evening.set({ ...evening.get(), ...changes });
  if (!kept.set(evening.get())) isSaving.set(false);
}

/** Reversal has only the one way. */
export function wayOf({ rules, way }: Evening): Way {
  return rules.game === "mafia" ? way : "pass";
}
