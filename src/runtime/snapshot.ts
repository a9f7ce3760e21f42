// A room as text, so that opening it need not read its whole log. A match is kept as its moves and
// played again, so no game's state is ever stored.
import type { Audience, BaseMove } from "../engine/game.ts";
import { type MatchState, movesOf, type Opening, playMove } from "../engine/match.ts";
import { resolveRules } from "../games/rules.ts";
import type { Room, Said, Sitting, Tally } from "../rooms/room.ts";
import { matchFrom } from "../rooms/sitting.ts";
import { itemsOf, stackOf } from "../rooms/stack.ts";
import type { Turns } from "./turns.ts";

/** Goes up whenever `Room` changes shape. A snapshot of another version is made again from the log. */
export const SNAPSHOT_VERSION = 1;

/** A room, and where its log had got to. */
export interface Snapshot {
  readonly room: Room;
  readonly length: number;
  /** The position of the latest deal. */
  readonly lastDeal: number;
  readonly lastEntryAt: number;
  readonly lastUsedAt: number;
}

interface PlainMatch {
  readonly opening: Opening;
  readonly era: string;
  readonly moves: readonly BaseMove[];
}

interface PlainSitting extends Omit<Sitting, "match" | "firstLeg" | "undoPoints" | "undoneTo"> {
  readonly match: PlainMatch;
  readonly firstLeg: PlainMatch | null;
  readonly undoPoints: readonly number[];
  readonly undoneTo: readonly number[];
}

type PlainTally = {
  readonly [Key in keyof Tally]: Tally[Key] extends ReadonlyMap<string, infer Value>
    ? readonly (readonly [string, Value])[]
    : Tally[Key];
};

interface Plain extends Omit<Snapshot, "room"> {
  readonly version: number;
  readonly room: Omit<Room, "sitting" | "tally"> & {
    readonly sitting: PlainSitting | null;
    readonly tally: PlainTally;
  };
}

export function writeSnapshot({ room, ...place }: Snapshot): string {
  const { people, bots, tonight, names } = room.tally;
  const rows = { people: [...people], bots: [...bots], tonight: [...tonight], names: [...names] };
  const sitting = room.sitting && {
    ...room.sitting,
    match: plainMatch(room.sitting.match),
    firstLeg: room.sitting.firstLeg && plainMatch(room.sitting.firstLeg),
    undoPoints: itemsOf(room.sitting.undoPoints),
    undoneTo: itemsOf(room.sitting.undoneTo),
  };
  const plain = { ...room, sitting, tally: { ...room.tally, ...rows } };
  return JSON.stringify({ version: SNAPSHOT_VERSION, ...place, room: plain } satisfies Plain);
}

function plainMatch(match: MatchState): PlainMatch {
  return { opening: match.opening, era: match.era, moves: movesOf(match) };
}

/** Null if it is of another version. */
export async function readSnapshot(text: string, turns: Turns): Promise<Snapshot | null> {
  const { version, room, ...place } = await turns.run((): Plain => JSON.parse(text));
  if (version !== SNAPSHOT_VERSION) return null;
  const tally: Tally = {
    ...room.tally,
    people: new Map(room.tally.people),
    bots: new Map(room.tally.bots),
    tonight: new Map(room.tally.tonight),
    names: new Map(room.tally.names),
  };
  const sitting: Sitting | null = room.sitting && {
    ...room.sitting,
    match: await replayed(room.sitting.match, turns),
    firstLeg: room.sitting.firstLeg && (await replayed(room.sitting.firstLeg, turns)),
    undoPoints: stackOf(room.sitting.undoPoints),
    undoneTo: stackOf(room.sitting.undoneTo),
  };
  // Resolved again, so that a switch added since then has its default.
  const { rules } = resolveRules(room.rules);
  const chat = await sharingHearers(room.chat, turns);
  return { ...place, room: { ...room, rules, tally, sitting, chat } };
}

async function replayed({ opening, era, moves }: PlainMatch, turns: Turns): Promise<MatchState> {
  let match = matchFrom(opening, era);
  await turns.each(moves, (move) => {
    match = playMove(match, move);
  });
  return match;
}

/** `keepLine` counts on lines with the same hearers sharing one list of them. */
async function sharingHearers(lines: readonly Said[], turns: Turns): Promise<Said[]> {
  const lists = new Map<string, Audience>();
  const chat: Said[] = [];
  await turns.each(lines, (said) => {
    const key = JSON.stringify(said.to);
    const to = lists.get(key) ?? said.to;
    lists.set(key, to);
    chat.push({ ...said, to });
  });
  return chat;
}
