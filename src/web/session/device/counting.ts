// Copies a room's finished matches from its log into the device's season.
import { recordOf } from "../../../engine/record.ts";
import type { Entry } from "../../../rooms/entry.ts";
import { evolve } from "../../../rooms/evolve.ts";
import { justFinished } from "../../../rooms/past.ts";
import type { Room } from "../../../rooms/room.ts";
import { type KeptMatch, type KeptSeason, keepSeason, keptSeason } from "./kept-season.ts";
import type { Log } from "./log.ts";

/** An entry that ended a match, or took its ending back. */
interface Turn {
  readonly position: number;
  readonly seed: string;
  readonly ended: KeptMatch | null;
}

/** The room as far as this page has read it, so that a tap folds only its own entry. */
let read: { code: string; length: number; room: Room | null } = { code: "", length: 0, room: null };

/** Brings the season up to date with a log. Doing so again, in any tab, changes nothing. */
export function countMatches(log: Log | null): void {
  if (!log) return;
  const turns = turnsIn(log);
  if (turns.length === 0) return;
  const season = keptSeason();
  const from = season.counted.code === log.code ? season.counted.entries : 0;
  const fresh = turns.filter(({ position }) => position >= from);
  if (fresh.length === 0) return;
  const counted = { code: log.code, entries: read.length };
  keepSeason({ ...fresh.reduce(withTurn, season), counted });
}

function withTurn(season: KeptSeason, { seed, ended }: Turn): KeptSeason {
  const others = season.games.filter((kept) => kept.seed !== seed);
  const number = season.unlisted + others.length + 1;
  return { ...season, games: ended ? [...others, { ...ended, number }] : others };
}

/** Reads on from where this page had got to. The matches before a damaged entry still count. */
function turnsIn({ code, entries }: Log): Turn[] {
  if (read.code !== code || read.length > entries.length) read = { code, length: 0, room: null };
  const turns: Turn[] = [];
  for (const entry of entries.slice(read.length)) {
    const room = evolved(read.room, entry);
    if (!room) break;
    const turn = turnBetween(read.room, room);
    if (turn) turns.push({ ...turn, position: read.length });
    read = { code, length: read.length + 1, room };
  }
  return turns;
}

function evolved(room: Room | null, entry: Entry): Room | null {
  try {
    return evolve(room, entry);
  } catch {
    // The runtime reports it, when it opens the same log.
    return null;
  }
}

function turnBetween(before: Room | null, after: Room): Omit<Turn, "position"> | null {
  const match = after.sitting?.match;
  const wasOver = before?.matches === after.matches && isOver(before);
  if (!match || wasOver === isOver(after)) return null;
  const { seed } = match.opening;
  const finished = justFinished(after);
  return { seed, ended: finished ? { ...finished, seed, record: recordOf(match) } : null };
}

function isOver({ sitting }: Room): boolean {
  return Boolean(sitting?.match.game.result(sitting.match.state));
}
