// Deciding deals and moves.
import { isSeat } from "../engine/fields.ts";
import type { BaseMove } from "../engine/game.ts";
import { type MatchState, openMatch, playMove } from "../engine/match.ts";
import { isObject } from "../engine/plain.ts";
import { gameOf } from "../games/rules.ts";
import type { Circumstances, StartOptions } from "./command.ts";
import type { Fact } from "./entry.ts";
import { evolve } from "./evolve.ts";
import { addBots } from "./joining.ts";
import { lineupOf } from "./lineup.ts";
import {
  areDeadPlaying,
  inPlay,
  isAlive,
  memberAt,
  memberOf,
  mustSteer,
  playersOf,
  seatOf,
} from "./members.ts";
import { refuse } from "./refusals.ts";
import type { Member, MemberId, Room, Sitting } from "./room.ts";
import { isOfPastEra } from "./sitting.ts";

export function start(
  before: Room,
  member: Member,
  options: StartOptions,
  { now, newSeed }: Circumstances,
): Fact[] {
  const { fit, deal, players, moves = [] } = options;
  const isByHand = deal !== undefined || players !== undefined || moves.length > 0;
  if (isByHand && before.narrator !== member.id) throw refuse("narrator-only");

  const fitting = fit ? fitBots(before) : [];
  const room = evolve(before, { at: now, facts: fitting });
  const seated = players ? chosen(room, players) : playersOf(room);
  const game = gameOf(room.rules);
  const names = seated.map(({ name }) => name ?? "");
  const opening = {
    revision: game.revision,
    rules: room.rules,
    players: names,
    seed: newSeed(),
    deal,
  };
  const opened = openMatch(game, opening);
  const seats = seated.map(({ id }) => id);
  const played = playAll(opened, moves);

  const narratorSeat = room.narrator === null ? -1 : seats.indexOf(room.narrator);
  if (game.scene(played.match.state, null).players[narratorSeat]?.alive) {
    throw refuse("narrator-is-playing");
  }
  const dealt: Fact = { type: "dealt", opening: opened.opening, seats };
  return [
    ...fitting,
    dealt,
    ...(moves.length > 0 ? [{ type: "played", moves: played.moves } as const] : []),
  ];
}

/** The bots are fitted first, so that the briefing tells of the deck that will be dealt. */
export function brief(room: Room, on: boolean): Fact[] {
  if (room.sitting) throw refuse("match-in-play");
  return [...(on ? fitBots(room) : []), { type: "briefing-set", on }];
}

function chosen(room: Room, ids: readonly MemberId[]): Member[] {
  const members = [...new Set(ids)].map((id) => memberOf(room, id));
  if (members.some(({ name, gone }) => name === null || gone)) throw refuse("needs-a-name");
  return members;
}

function fitBots(room: Room): Fact[] {
  const { players, fit } = lineupOf(room);
  if (fit === null || fit === players) return [];
  if (fit > players) return addBots(room, fit - players);
  const bots = playersOf(room).filter((player) => player.bot);
  return bots.slice(fit - players).map(({ id }) => ({ type: "kicked", member: id }));
}

/** A seat moves only for itself; table moves are the host's; a narrator may make any. */
export function playAs(
  room: Room,
  member: Member,
  moves: readonly unknown[],
  era?: number,
): Fact[] {
  const { sitting } = room;
  const hasStep = moves.some((move) => isObject(move) && move.step !== undefined);
  // First, since its seat may since have become another's, and its game another game.
  const isOld = moves.some((move) => isObject(move) && isOfPastEra(room, move.step));
  if (isOld || (era !== undefined && era !== room.eras)) throw refuse("earlier-match");
  if (!sitting) throw refuse(hasStep && room.eras > 0 ? "earlier-match" : "no-match");
  if (sitting.narrator !== member.id) {
    if (moves.length > 1) throw refuse("narrator-only");
    // Before the rules are asked, or their answer would tell of another's role.
    for (const move of moves.filter(isObject)) {
      if (move.seat === undefined) {
        sitting.match.game.parseMove(move, sitting.seats.length);
        mustSteer(room, member);
      } else if (isSeat(move.seat, sitting.seats.length) && move.seat !== seatOf(room, member.id)) {
        throw refuse("not-your-seat");
      }
    }
  }
  return playFacts(room, sitting, moves);
}

/** Moves that are permitted, if the rules allow them, and what follows from them. */
export function playFacts(
  room: Room,
  sitting: Sitting,
  inputs: readonly unknown[],
  byBot = false,
): Fact[] {
  const { match, moves } = playAll(sitting.match, inputs);
  const played: Fact = { type: "played", moves, ...(byBot && { byBot }) };
  if (!room.settings.firstOutNarrates) return [played];
  return [played, ...firstOut({ ...room, sitting: { ...sitting, match } })];
}

function playAll(
  from: MatchState,
  inputs: readonly unknown[],
): { match: MatchState; moves: BaseMove[] } {
  let match = from;
  const moves: BaseMove[] = [];
  for (const input of inputs) {
    match = playMove(match, input);
    if (match.last.move) moves.push(match.last.move);
  }
  return { match, moves };
}

/** Hands the console to the first player with a phone to die, once the dead have had their turns. */
function firstOut(room: Room): Fact[] {
  const sitting = inPlay(room);
  if (!sitting?.match.game.narratable || areDeadPlaying(sitting)) return [];
  if (Object.values(sitting.insiders).includes("narrator")) return [];
  const out = sitting.seats.find(
    (_, seat) => memberAt(room, sitting, seat).key !== null && !isAlive(sitting, seat),
  );
  return out === undefined ? [] : [{ type: "narrator-set", member: out }];
}
