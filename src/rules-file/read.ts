import type { Game } from "../engine/game.ts";
import { isSame } from "../engine/plain.ts";
import { Refusal } from "../engine/refusal.ts";
import { excerpt, type Switch, withSwitches } from "../engine/switches.ts";
import { switchesByKey, withValue } from "../games/changes.ts";
import { GAMES, type Rules } from "../games/index.ts";
import { inPack } from "../games/mafia/roles/index.ts";
import { PACK_ROLE, PLAIN_ROLE, rolesUnder } from "../games/mafia/rules.ts";
import { PRESET_IDS, resolveRules } from "../games/rules.ts";
import type { Language } from "../text/language.ts";
import { decodeText } from "./decode.ts";
import { noteDoubts } from "./own-words.ts";
import { type Entry, parseTree, type Tree } from "./parse.ts";
import { MEGABYTE, type Note, type OnNote, Problem, reading } from "./problem.ts";
import { roleCalled } from "./role-names.ts";
import { roomSubjectOf } from "./room-keys.ts";
import { fold, probablyMeant, spelt } from "./spelling.ts";
import { checkOnce, readValue } from "./values.ts";

export const MOST_RULES_BYTES = MEGABYTE;

/** The keys that say where rules start from, and what each takes. */
const ORIGINS: Readonly<Record<string, readonly string[]>> = {
  extends: PRESET_IDS,
  game: GAMES.map((game) => game.id),
};

/** Editors use this key to find the JSON Schema. */
const SCHEMA_KEY = "$schema";

/**
 * Reads YAML or JSON as people really save it. Throws `bad-rules`, with a message in the language
 * that gives the line, the key, and what is allowed or was probably meant.
 */
export function readRulesFile(
  bytes: Uint8Array,
  language: Language = "en",
  onNote?: OnNote,
): Rules {
  return reading("bad-rules", language, onNote, (note) => {
    const entries = entriesOf(parseTree(decodeText(bytes, MOST_RULES_BYTES, language, note)));
    const isOrigin = ({ key }: Entry): boolean => spelt(key, Object.keys(ORIGINS)) !== undefined;
    const { game, rules } = resolveRules(readOrigin(entries.filter(isOrigin)));
    const rest = entries.filter((entry) => !isOrigin(entry));
    const read = settingsOf(rest, game).reduce(
      (before, entry) => set(before, entry, game, note),
      rules,
    );
    checkPack(rest, read);
    return read;
  });
}

function entriesOf(tree: Tree): readonly Entry[] {
  if (tree.kind === "table") {
    if (tree.entries.some(({ key }) => key === "moves")) throw new Problem({ type: "is-record" });
    return tree.entries.filter(({ key }) => key !== SCHEMA_KEY);
  }
  if (tree.kind === "word" && spelt(tree.text, PRESET_IDS)) {
    return [{ key: "extends", line: tree.line, value: tree }];
  }
  const near = excerpt(tree.kind === "word" ? tree.text : []);
  throw new Problem({ type: "not-switches", near }, tree.line);
}

function readOrigin(typed: readonly Entry[]): Record<string, unknown> {
  const entries = typed.map((entry) => ({ ...entry, key: fold(entry.key) }));
  checkOnce(entries);
  const origin: Record<string, unknown> = {};
  for (const entry of entries) {
    const spec: Switch = { kind: "choice", values: ORIGINS[entry.key] ?? [] };
    origin[entry.key] = checked(entry, spec);
    // `game` and `extends` may each be right, and disagree.
    blaming(entry, spec, () => resolveRules(origin));
  }
  return origin;
}

/** One entry for each switch that is set, under its proper key, such as `roles.healer`. */
function settingsOf(entries: readonly Entry[], game: Game): Entry[] {
  const named = entries.map((entry) => ({ ...entry, key: keyOf(entry, game) }));
  checkOnce(named);
  const settings = named.flatMap((entry) => {
    if (game.switches[entry.key]?.kind !== "group") return [entry];
    // A group whose every line is commented out changes nothing.
    if (entry.value === null) return [];
    if (entry.value.kind !== "table") return [entry];
    return entry.value.entries.map((inner) => ({
      ...inner,
      key: keyOf(inner, game, `${entry.key}.`),
    }));
  });
  checkOnce(settings);
  return settings;
}

function keysOf(game: Game): string[] {
  return [...new Set([...Object.keys(game.switches), ...switchesByKey(game.switches).keys()])];
}

function keyOf({ key: typed, line }: Entry, game: Game, path = ""): string {
  const keys = keysOf(game);
  const known = spelt(path + typed, keys);
  if (known) return known;

  const key = (path + typed).slice(0, 60);
  const byRole = game.id === "mafia" ? keyByRole(key, line) : undefined;
  if (byRole) return byRole;
  const owner = GAMES.find((other) => spelt(key, keysOf(other)));
  if (owner) {
    const preset = Object.keys(owner.presets).find((id) =>
      isSame(owner.presets[id], owner.defaults),
    );
    throw new Problem({ type: "other-game", key, preset: preset ?? owner.id }, line);
  }
  const subject = path ? undefined : roomSubjectOf(key);
  if (subject) throw new Problem({ type: subject, key }, line);
  const allowed = path
    ? keys.filter((each) => each.startsWith(path))
    : [...Object.keys(ORIGINS), ...Object.keys(game.switches)];
  // A switch of a group, written outside it, is looked for last.
  const meant = likeliest(typed, allowed) ?? (path ? undefined : likeliest(typed, keys));
  if (meant) throw new Problem({ type: "misspelt-switch", key, meant }, line);
  const cause = { type: "unknown-switch", key, allowed };
  throw new Problem({ type: "refused", cause }, line);
}

/** The key that is meant by one which calls a role by a theme's name, such as `roles.seer`. */
function keyByRole(key: string, line: number): string | undefined {
  const dot = key.indexOf(".");
  const group = dot === -1 ? "" : fold(key.slice(0, dot));
  const role = roleCalled(key.slice(dot + 1));
  if (!role || !["", "roles", "names"].includes(group)) return undefined;
  if (group === "names") return `names.${role}`;
  if (role === PACK_ROLE) return PACK_ROLE;
  if (role === PLAIN_ROLE) throw new Problem({ type: "plain-count", key }, line);
  if (group === "roles") return `roles.${role}`;
  throw new Problem({ type: "misspelt-switch", key, meant: `roles.${role}` }, line);
}

/** "3 werewolves and a wolf king" may mean a pack of three or of four, so it is not guessed at. */
function checkPack(entries: readonly Entry[], rules: Rules): void {
  if (rules.game !== "mafia" || rolesUnder(rules).filter(inPack).length === 1) return;
  const inGroup = entries.flatMap(({ key, value }) =>
    fold(key) === "roles" && value?.kind === "table" ? value.entries : [],
  );
  const isUnclear = ({ key }: Entry): boolean =>
    roleCalled(key.replace(/^roles\./i, "")) === PACK_ROLE;
  const unclear = [...inGroup, ...entries.filter(({ key }) => fold(key) !== PACK_ROLE)].find(
    isUnclear,
  );
  if (unclear)
    throw new Problem({ type: "pack-count", key: unclear.key.slice(0, 60) }, unclear.line);
}

/** Compares with the last part of each key, so that `healers` finds `roles.healer`. */
function likeliest(typed: string, keys: readonly string[]): string | undefined {
  const ends = keys.map((key) => key.slice(key.indexOf(".") + 1));
  const end = probablyMeant(typed, ends);
  return end === undefined ? probablyMeant(typed, keys) : keys[ends.indexOf(end)];
}

function set(rules: Rules, entry: Entry, game: Game, note: Note): Rules {
  const spec = switchesByKey(game.switches).get(entry.key) ?? game.switches[entry.key];
  if (spec?.kind === "text") noteDoubts(entry, note);
  return spec ? withValue(rules, entry.key, checked(entry, spec)) : rules;
}

function checked(entry: Entry, spec: Switch): unknown {
  const { key, line } = entry;
  // A name left blank is no name.
  if (spec.kind === "text" && isBlank(entry.value)) return undefined;
  if (entry.value === null) throw new Problem({ type: "no-value", key }, line);
  const value = readValue(spec, entry.value, key);
  const check = (part: unknown): unknown => withSwitches({}, { [key]: part }, { [key]: spec });
  // Row by row first, so that a mistake in a table by size gets its own line.
  for (const row of entry.value.kind === "table" ? entry.value.entries : []) {
    blaming({ ...entry, line: row.line }, spec, () =>
      check(readValue(spec, { kind: "table", line, entries: [row] }, key)),
    );
  }
  blaming(entry, spec, () => check(value));
  return value;
}

function isBlank(tree: Tree | null): boolean {
  return tree === null || (tree.kind === "word" && tree.text.trim() === "");
}

/** Gives the engine's refusal of an entry its line, and a guess at what was meant. */
function blaming({ line, value }: Entry, spec: Switch, check: () => unknown): void {
  try {
    check();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const isSlip =
      spec.kind === "choice" && value?.kind === "word" && !spelt(value.text, spec.values);
    const meant = isSlip ? probablyMeant(value.text, spec.values) : undefined;
    throw new Problem({ type: "refused", cause: error.reason, meant }, line);
  }
}
