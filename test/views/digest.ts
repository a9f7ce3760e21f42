// Plays seeded games, and sums up all that every viewer was shown in them as one digest.
import { createHash } from "node:crypto";
import { diceFrom } from "../../src/engine/dice.ts";
import { eventsOf, openMatch, playMove, viewOf } from "../../src/engine/match.ts";
import { range } from "../../src/engine/plain.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import { CHOSEN_ROLES } from "../../src/games/mafia/rules.ts";
import { resolveRules } from "../../src/games/rules.ts";

/**
 * Fields that views have gained since the digests were made, such as `players.lover`. Add one only
 * after checking that every viewer who gets it may know it.
 */
export const ADDED_FIELDS = new Set<string>([
  ...["watch", "captain", "voters", "speakers", "accusationsLeft"],
  ...["picks", "clues", "changes", "spent"],
  ...["lapses", "events.unanswered"],
  "tables.missing",
  ...["firstNight", "prey", "laterLooks", "potions", "selfSave", "doubleSave", "lastShot"].map(
    (key) => `rules.${key}`,
  ),
  ...[
    "lastWords",
    "captain",
    "election",
    "speeches",
    "runoff",
    "confess",
    "selfVote",
    "passes",
  ].map((key) => `rules.${key}`),
  ...CHOSEN_ROLES.filter((role) => role !== "detective" && role !== "healer").map(
    (role) => `rules.roles.${role}`,
  ),
]);

/** JSON with its keys in order, and without the added fields. */
function canonical(value, path, known) {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map((item) => canonical(item, path, known))}]`;
  // Views share most of their parts, so each is written out only once.
  if (!known.has(value)) {
    let text = "";
    for (const key of Object.keys(value).sort()) {
      if (value[key] === undefined || ADDED_FIELDS.has(path + key)) continue;
      text += `${key}:${canonical(value[key], `${path}${key}.`, known)},`;
    }
    known.set(value, `{${text}}`);
  }
  return known.get(value);
}

const AIMED = ["kill", "heal", "investigate", "suspect", "nominate", "vote", "shake"];

/** A move that no view lists. Many of these are illegal, and their refusals are pinned too. */
function unlistedMove(match, lot) {
  const seat = lot.below(match.opening.players.length);
  const target = lot.below(match.opening.players.length);
  if (lot.below(12) === 0) return { type: "remove", target };
  if (match.game.id !== "mafia") return { seat, type: "decline" };
  return lot.pick([
    { seat, type: lot.pick(AIMED), target },
    { seat, type: lot.pick(AIMED.slice(0, 4)), target },
    { seat, type: "show" },
    { seat, type: "claim", role: lot.pick(["mafia", "detective", "healer", "townsperson"]) },
    { seat, type: "report", target, side: lot.pick(["town", "mafia"]) },
    { type: "verdict", target: lot.pick([target, null]) },
  ]);
}

function nextMove(match, listed, lot) {
  const roll = lot.below(12);
  if (roll === 0 || listed.length === 0) return lot.pick(match.game.clocks(match.state)).timeout;
  return roll <= 2 ? unlistedMove(match, lot) : lot.pick(listed);
}

function playInto(hash, game, opening) {
  const lot = diceFrom(opening.seed)("moves");
  const viewers = [...opening.players.keys(), null, ...(game.narratable ? ["narrator"] : [])];
  const known = new Map();
  /** Adds each viewer's view to the hash, and returns the moves that the seats are offered. */
  const look = (match, since) =>
    viewers.flatMap((viewer) => {
      const { moves, ...view } = viewOf(match, viewer, eventsOf(match, viewer, since));
      hash.update(canonical(view, "", known) + JSON.stringify(moves));
      return typeof viewer === "number" ? moves : [];
    });

  let match = openMatch(game, opening);
  let listed = look(match, null);
  while (!game.result(match.state)) {
    const before = match;
    try {
      match = playMove(match, nextMove(match, listed, lot));
      listed = look(match, before.last);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      hash.update(`${error.code} ${error.reason.type}`);
    }
  }
}

/** `games` are played, at each of `sizes` in turn. */
export function digestOf({ name, rules: input, sizes, games }, revision) {
  const { game, rules } = resolveRules(input);
  const hash = createHash("sha256");
  for (const number of range(games)) {
    const players = range(sizes[number % sizes.length]).map((seat) => `P${seat}`);
    playInto(hash, game, { revision, rules, players, seed: `${name}/${number}` });
  }
  return hash.digest("hex").slice(0, 16);
}
