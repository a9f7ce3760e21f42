// Deciding a deal: who is in it, and whether anything fixes it.
import { diceFrom } from "../engine/dice.ts";
import { type MatchState, openMatch } from "../engine/match.ts";
import { gameOf } from "../games/rules.ts";
import type { BotNaming, Circumstances, StartOptions } from "./command.ts";
import type { Fact } from "./entry.ts";
import { evolve } from "./evolve.ts";
import { addBots } from "./joining.ts";
import { LIMITS } from "./limits.ts";
import { lineupOf } from "./lineup.ts";
import { memberOf, playersOf } from "./members.ts";
import { tallyOf } from "./past.ts";
import { playAll } from "./playing.ts";
import { refuse } from "./refusals.ts";
import { returnLegIn } from "./return-leg.ts";
import type { Member, MemberId, Room } from "./room.ts";

export function start(
  before: Room,
  member: Member,
  options: StartOptions,
  { now, newSeed }: Circumstances,
): Fact[] {
  const { fit, players, role, moves = [] } = options;
  const isByHand = options.deal !== undefined || players !== undefined || moves.length > 0;
  if (isByHand && before.narrator !== member.id) throw refuse("narrator-only");
  const { names, nameCharacters } = tallyOf(before);
  if (names.size >= LIMITS.standingsNames || nameCharacters >= LIMITS.standingsCharacters) {
    throw refuse("log-full");
  }
  if (options.returnLeg) return returnLeg(before, newSeed());

  const fitting = fit ? fitBots(before, options) : [];
  const room = evolve(before, { at: now, facts: fitting });
  const seated = players ? chosen(room, players) : playersOf(room);
  const seed = newSeed();
  const deal = role === undefined ? options.deal : wished(room, seated, member, role, seed);
  const { fact, match } = dealt(room, seated, seed, deal);
  const played = playAll(match, moves);

  const narratorSeat = seated.findIndex(({ id }) => id === room.narrator);
  if (match.game.scene(played.match.state, null).players[narratorSeat]?.alive) {
    throw refuse("narrator-is-playing");
  }
  const opened: Fact[] = moves.length > 0 ? [{ type: "played", moves: played.moves }] : [];
  return [...fitting, fact, ...opened];
}

/** Opens the match, so that one that cannot be played is refused before it is stored. */
function dealt(
  { rules }: Room,
  seated: readonly Member[],
  seed: string,
  deal: unknown,
): { fact: Fact & { type: "dealt" }; match: MatchState } {
  const game = gameOf(rules);
  const players = seated.map(({ name }) => name ?? "");
  const match = openMatch(game, { revision: game.revision, rules, players, seed, deal });
  const seats = seated.map(({ id }) => id);
  return { fact: { type: "dealt", opening: match.opening, seats }, match };
}

/** Only one who plays alone may choose: beside other people it would be cheating. */
function wished(
  { rules }: Room,
  seated: readonly Member[],
  member: Member,
  role: string,
  seed: string,
): unknown {
  const seat = seated.findIndex(({ id }) => id === member.id);
  const isAlone = seat >= 0 && seated.every(({ id, bot }) => bot || id === member.id);
  const wish = { rules, players: seated.length, seat, role };
  const deal = isAlone ? gameOf(rules).dealWith?.(wish, diceFrom(seed)) : undefined;
  if (deal === undefined) throw refuse("not-alone");
  return deal;
}

function returnLeg(room: Room, seed: string): Fact[] {
  const leg = returnLegIn(room);
  if (!leg) throw refuse("no-return-leg");
  const deal = leg.first.game.returnLeg?.(leg.first.state, diceFrom(seed));
  return [{ ...dealt(room, leg.players, seed, deal).fact, isReturnLeg: true }];
}

/** The bots are fitted first, so that the briefing tells of the deck that will be dealt. */
export function brief(room: Room, on: boolean, naming: BotNaming): Fact[] {
  if (room.sitting) throw refuse("match-in-play");
  return [...(on ? fitBots(room, naming) : []), { type: "briefing-set", on }];
}

function chosen(room: Room, ids: readonly MemberId[]): Member[] {
  const members = [...new Set(ids)].map((id) => memberOf(room, id));
  if (members.some(({ name, gone }) => name === null || gone)) throw refuse("needs-a-name");
  return members;
}

function fitBots(room: Room, naming: BotNaming): Fact[] {
  const { players, fit } = lineupOf(room);
  if (fit === null || fit === players) return [];
  if (fit > players) return addBots(room, fit - players, naming);
  const bots = playersOf(room).filter((player) => player.bot);
  return bots.slice(fit - players).map(({ id }) => ({ type: "kicked", member: id }));
}
