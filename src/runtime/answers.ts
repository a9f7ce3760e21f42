// The commands that only ask. They store nothing, and `decide` has said who may send them.
import type { MatchRecord } from "../engine/record.ts";
import { recordOf } from "../engine/record.ts";
import type { Command } from "../rooms/command.ts";
import { spareKeyOf } from "../rooms/door.ts";
import { finishedIn, pageOf, recordIn } from "../rooms/past.ts";
import { refuse } from "../rooms/refusals.ts";
import type { Room } from "../rooms/room.ts";
import { seasonOf, standingsOf } from "../rooms/season.ts";
import type { Log } from "./log.ts";

/** Undefined for a command that asks nothing. */
export function answer(command: Command, room: Room, log: Log, now: number): unknown {
  switch (command.type) {
    case "standings":
      return standingsOf(finishedIn(room));
    case "season":
      return seasonOf(finishedIn(room), now);
    case "spare-key":
      return spareKeyOf(room);
    case "past-games":
      return pageOf(room, command.before);
    case "record": {
      const { number = room.matches } = command;
      const isPresent = command.number === undefined || (room.sitting && number === room.matches);
      return isPresent ? presentRecord(room) : pastRecord(room, log, number);
    }
    default:
      return undefined;
  }
}

/** The record holds the seed and every secret, so nobody gets it until the match is over. */
function presentRecord({ sitting }: Room): MatchRecord {
  const match = sitting?.match;
  if (!match?.game.result(match.state)) throw refuse("match-not-over");
  return recordOf(match);
}

async function pastRecord(room: Room, log: Log, number: number): Promise<MatchRecord> {
  const past = room.past.find(({ finished }) => finished.number === number);
  if (!past) throw refuse("no-such-game");
  return recordIn(await log.entriesOf(number), past);
}
