import type { Game } from "../engine/game.ts";
import { isObject } from "../engine/plain.ts";
import { refusal } from "../engine/refusal.ts";
import { excerpt, withSwitches } from "../engine/switches.ts";
import { GAMES, type Rules } from "./index.ts";

type Changes<R> = { readonly [Key in keyof R]?: R[Key] extends object ? Partial<R[Key]> : R[Key] };

/** A preset's id, changes to a preset, or resolved rules. */
export type RulesInput = string | (Changes<Rules> & { readonly extends?: string });

export interface Resolved {
  readonly game: Game;
  readonly rules: Rules;
}

const DEFAULT_PRESET = "classic";

export const PRESET_IDS: readonly string[] = GAMES.flatMap((game) => Object.keys(game.presets));

/** Turns unchecked rules into a game and all of its switches, or throws `bad-rules`. */
export function resolveRules(input: unknown): Resolved {
  if (typeof input === "string") return presetNamed(input);
  if (!isObject(input)) throw refusal("bad-rules", { type: "rules-shape" });
  const { extends: preset, game: id, ...changes } = input;
  const base = baseOf(preset, id);
  const rules = withSwitches(base.rules, changes, base.game.switches);
  return { game: base.game, rules: rules as unknown as Rules };
}

export function gameOf(rules: { readonly game: string }): Game {
  return gameAmong(GAMES, rules.game);
}

function baseOf(preset: unknown, id: unknown): Resolved {
  if (preset === undefined && id !== undefined) {
    const game = gameAmong(GAMES, id);
    return { game, rules: game.defaults as Rules };
  }
  const base = presetNamed(preset === undefined ? DEFAULT_PRESET : preset);
  if (id !== undefined) gameAmong([base.game], id);
  return base;
}

function presetNamed(name: unknown): Resolved {
  if (typeof name !== "string") throw refusal("bad-rules", { type: "rules-shape" });
  const game = GAMES.find(({ presets }) => Object.hasOwn(presets, name));
  if (game) return { game, rules: game.presets[name] as Rules };
  const reason = { name: name.slice(0, 60), allowed: PRESET_IDS };
  throw refusal("bad-rules", { type: "unknown-preset", ...reason });
}

function gameAmong(games: readonly Game[], id: unknown): Game {
  const game = games.find((known) => known.id === id);
  if (game) return game;
  const allowed = { kind: "choice", values: games.map((known) => known.id) } as const;
  throw refusal("bad-rules", { type: "bad-switch", key: "game", value: excerpt(id), allowed });
}
