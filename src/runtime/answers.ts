// The commands that only ask. They store nothing, and `decide` has said who may send them.
import type { BaseMove } from "../engine/game.ts";
import type { Opening } from "../engine/match.ts";
import { type MatchRecord, recordFrom, recordOf } from "../engine/record.ts";
import { resolveRules } from "../games/rules.ts";
import { spareKeyOf } from "../rooms/admission.ts";
import type { Command } from "../rooms/command.ts";
import { LIMITS } from "../rooms/limits.ts";
import { justFinished, tallyOf } from "../rooms/past.ts";
import { refuse } from "../rooms/refusals.ts";
import type { Finished, Room } from "../rooms/room.ts";
import { ranked, standingsOf } from "../rooms/season.ts";
import { seasonFrom } from "../rooms/tally.ts";
import type { LoggedMatch } from "./fold.ts";
import type { Log } from "./log.ts";
import type { Turns } from "./turns.ts";

interface Asked {
  readonly room: Room;
  readonly log: Log;
  readonly turns: Turns;
  readonly now: number;
}

/** Undefined for a command that asks nothing. */
export function answer(command: Command, asked: Asked): unknown {
  const { room, turns, now } = asked;
  switch (command.type) {
    case "standings":
      return turns.run(() => standingsOf(ranked(tallyOf(room).people)));
    case "season":
      return turns.run(() => seasonFrom(tallyOf(room), now));
    case "spare-key":
      return spareKeyOf(room);
    case "past-games":
      return turns.reading(() => pastGames(asked, command.before));
    case "record": {
      const { number = room.matches } = command;
      const isPresent = command.number === undefined || (room.sitting && number === room.matches);
      if (isPresent) return turns.run(() => presentRecord(room));
      return turns.reading(() => pastRecord(asked, number));
    }
    default:
      return undefined;
  }
}

/** One page of finished matches, newest first. */
async function pastGames({ room, log, turns }: Asked, before = Infinity): Promise<Finished[]> {
  const present = room.matches < before && justFinished(room);
  const page = present ? [present] : [];
  const earlier = await log.matchesBefore(before, LIMITS.pastGamesAtOnce - page.length);
  await turns.each(earlier, (match) => page.push(finishedOf(match)));
  return page;
}

/** Its rules are resolved again, so that a switch added since it was filed has its default. */
function finishedOf({ finished }: LoggedMatch): Finished {
  return { ...finished, rules: resolveRules(finished.rules).rules };
}

/** The record holds the seed and every secret, so nobody gets it until the match is over. */
function presentRecord({ sitting }: Room): MatchRecord {
  const match = sitting?.match;
  if (!match?.game.result(match.state)) throw refuse("match-not-over");
  return recordOf(match);
}

/** From the entries between the match's deal and the next. */
async function pastRecord({ log, turns }: Asked, number: number): Promise<MatchRecord> {
  const [match] = await log.matchesBefore(number + 1, 1);
  if (match?.finished.number !== number) throw refuse("no-such-game");
  let opening: Opening | undefined;
  const moves: BaseMove[] = [];
  let undos = 0;
  for await (const entries of log.pages(match.from, match.until)) {
    const facts = entries.flatMap((entry) => entry.facts);
    await turns.each(facts, (fact) => {
      if (fact.type === "dealt") opening = fact.opening;
      else if (fact.type === "played") moves.push(...fact.moves);
      else if (fact.type === "undone") moves.length = match.undoneTo[undos++] ?? moves.length;
    });
  }
  if (!opening) throw new Error("This room's log lacks the deal of a match that it has played");
  const dealt = { ...opening, rules: finishedOf(match).rules };
  return turns.run(() => recordFrom(dealt, moves));
}
