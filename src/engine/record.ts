import type { Game, Parts } from "./game.ts";
import { type MatchState, movesOf, type Opening, playMove } from "./match.ts";
import { openWithinLimits } from "./opening.ts";
import { copy, isObject } from "./plain.ts";
import { type EngineReason, type Reason, Refusal, refusal } from "./refusal.ts";

const FORMAT = "parlour-record";
const VERSION = 1;

export interface MatchRecord<P extends Parts = Parts> extends Opening<P> {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly moves: readonly P["move"][];
}

/** Finds the game that some rules belong to, and resolves them. */
type Resolve = (rules: unknown) => { game: Game; rules: Parts["rules"] };

export function recordOf<P extends Parts>(match: MatchState<P>): MatchRecord<P> {
  return recordFrom(match.opening, movesOf(match));
}

export function recordFrom<P extends Parts>(
  opening: Opening<P>,
  moves: readonly P["move"][],
): MatchRecord<P> {
  return copy({ format: FORMAT, version: VERSION, ...opening, moves });
}

/** Checks an unchecked record by playing it through, or throws `bad-record`. */
export function replayRecord(input: unknown, resolve: Resolve): MatchState {
  const record = checkShape(input);
  let match = blaming(
    (cause) => ({ type: "record-setup", cause }),
    () => openRecord(record, resolve),
  );
  for (const [index, move] of record.moves.entries()) {
    match = blaming(
      (cause) => ({ type: "record-move", number: index + 1, cause }),
      () => playMove(match, move),
    );
  }
  return match;
}

function checkShape(input: unknown): MatchRecord {
  const wrong = (field: string | null): Refusal =>
    refusal("bad-record", { type: "record-shape", field });
  if (!isObject(input) || input.format !== FORMAT) throw wrong(null);
  const { version, revision, rules, players, seed, moves } = input;
  if (!isPositive(version)) throw wrong("version");
  checkKnown("version", version, VERSION);
  if (!isPositive(revision)) throw wrong("revision");
  // A preset's name is not enough: presets may change, and a saved game may not.
  if (!isObject(rules) || typeof rules.game !== "string" || "extends" in rules)
    throw wrong("rules");
  if (!Array.isArray(players)) throw wrong("players");
  if (typeof seed !== "string") throw wrong("seed");
  if (!Array.isArray(moves)) throw wrong("moves");
  return input as unknown as MatchRecord;
}

function openRecord(record: MatchRecord, resolve: Resolve): MatchState {
  // The revision comes first, since a later one may have switches that this version lacks.
  checkKnown("revision", record.revision, resolve({ game: record.rules.game }).game.revision);
  const { game, rules } = resolve(record.rules);
  return openWithinLimits(game, { ...record, rules });
}

function isPositive(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 1;
}

function checkKnown(field: "version" | "revision", found: number, known: number): void {
  if (found > known) throw refusal("bad-record", { type: "record-too-new", field, found, known });
}

/** Turns any other refusal into a `bad-record` that says where in the record it came from. */
function blaming<T>(reasonFor: (cause: Reason) => EngineReason, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === "bad-record") throw error;
    throw refusal("bad-record", reasonFor(error.reason));
  }
}
