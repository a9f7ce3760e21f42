// How the facts about a match change a room.
import {
  type MatchState,
  type Opening,
  openMatch,
  type Played,
  playMove,
  rewind,
} from "../engine/match.ts";
import { amend } from "../engine/plain.ts";
import { resolveRules } from "../games/rules.ts";
import { nothingSpent, spend } from "./allowance.ts";
import { chatAfterMatch } from "./chat.ts";
import type { Fact } from "./entry.ts";
import { hasOwnPhone } from "./lending.ts";
import { inPlay, memberAt } from "./members.ts";
import { announce } from "./notices.ts";
import { hold, restingPace, withBeats, withTimers } from "./pace.ts";
import { pastOf, tallyOf } from "./past.ts";
import type { MemberId, Pace, Room, Sitting } from "./room.ts";
import { dismiss, drop } from "./roster.ts";
import { pushed } from "./stack.ts";

const eraOf = (eras: number): string => `${eras}:`;

/** Whether a move's unchecked `step` is from an earlier match of this room, or before an undo. */
export function isOfPastEra({ eras }: Room, step: unknown): boolean {
  return typeof step === "string" && Number(/^(\d+):/.exec(step)?.[1]) < eras;
}

/** From a stored opening, whose rules may lack a newer switch. */
export function matchFrom(opening: Opening, era: string): MatchState {
  const { game, rules } = resolveRules(opening.rules);
  if (opening.revision > game.revision) {
    throw new Error(`This room's match is of a later revision, ${opening.revision}`);
  }
  return openMatch(game, { ...opening, rules }, era);
}

export function deal(
  before: Room,
  { opening, seats, isReturnLeg }: Fact & { type: "dealt" },
  now: number,
): Room {
  const room = clear(before, "dealt-again", now);
  const eras = room.eras + 1;
  const match = matchFrom(opening, eraOf(eras));
  const { narrator } = room;
  const insiders = Object.fromEntries(seats.map((member, seat) => [member, seat]));
  const last = before.sitting;
  const sitting: Sitting = {
    match,
    dealtAt: now,
    seats,
    owners: seats,
    bots: [...seats.keys()].filter((seat) =>
      before.members.some(({ id, bot }) => bot && id === seats[seat]),
    ),
    firstLeg: isReturnLeg && last ? (last.firstLeg ?? last.match) : null,
    narrator,
    wasNarrated: narrator !== null,
    insiders: narrator === null ? insiders : { ...insiders, [narrator]: "narrator" },
    seen: {},
    undoPoints: null,
    undoneTo: null,
    spent: nothingSpent(seats),
    botMovedAt: {},
    pace: restingPace(now),
  };
  const pace = paceAfter(room, sitting, match, null, now);
  return { ...room, eras, matches: room.matches + 1, sitting: { ...sitting, pace } };
}

/** Back to the lobby: the result is banked, and what was kept only for the match goes with it. */
export function clear(room: Room, ifInPlay: "dealt-again" | "abandoned", now: number): Room {
  const chat = chatAfterMatch(room);
  const banked: Room = { ...room, chat, tally: tallyOf(room), past: pastOf(room), sitting: null };
  const cleared = room.members
    .filter(({ gone }) => gone)
    .reduce((rest, { id }) => drop(rest, id), banked);
  const isNews = inPlay(room) && !(ifInPlay === "abandoned" && isTakenBack(room));
  return isNews ? announce(cleared, { type: ifInPlay }, now) : cleared;
}

/** The lobby, without the guests who have not come. Nobody is told: they left a week ago. */
export function beginEvening(room: Room, absent: readonly MemberId[], now: number): Room {
  const lobby = clear(room, "abandoned", now);
  const listed = lobby.members.filter(({ id }) => absent.includes(id));
  const absentHosts = listed.filter(({ host }) => host).map(({ id }) => id);
  const rest = listed
    .filter(({ host }) => !host)
    .reduce((next, { id }) => dismiss(next, id, "left", now), lobby);
  return { ...rest, absentHosts, notices: room.notices, briefing: false, seatCall: null };
}

/** Clearing a match that has just been undone to its deal is the rest of that undo. */
function isTakenBack({ sitting, notices }: Room): boolean {
  if (!sitting?.undoneTo) return false;
  return sitting.match.last.count === 0 && notices.at(-1)?.type === "undone";
}

export function play(
  room: Room,
  sitting: Sitting,
  { moves, byBot }: Fact & { type: "played" },
  now: number,
  sender: MemberId | undefined,
): Room {
  const since = sitting.match.last;
  const match = moves.reduce(playMove, sitting.match);
  const pace = paceAfter(room, sitting, match, since, now);
  let { undoPoints, botMovedAt } = sitting;
  const mover = moves[0]?.seat;
  // Undoing a bot's move alone would only have it made again.
  if (byBot && mover !== undefined) botMovedAt = { ...botMovedAt, [mover]: now };
  else if (sitting.narrator !== null) undoPoints = pushed(undoPoints, since.count);
  const spent = spend(sitting, moves, sender === sitting.narrator);
  return amend(room, { sitting: amend(sitting, { match, pace, undoPoints, botMovedAt, spent }) });
}

export function undo(room: Room, sitting: Sitting, now: number): Room {
  const eras = room.eras + 1;
  const count = sitting.undoPoints?.top ?? sitting.match.last.count;
  const match = rewind(sitting.match, count, eraOf(eras));
  const released = hold(sitting.pace, now, { beats: [], regrouping: [] });
  const pace = withTimers(released, match, room.settings, now);
  const undoPoints = sitting.undoPoints?.rest ?? null;
  const undone = {
    ...room,
    eras,
    sitting: { ...sitting, match, pace, undoPoints, undoneTo: pushed(sitting.undoneTo, count) },
  };
  return announce(undone, { type: "undone" }, now);
}

function paceAfter(
  room: Room,
  sitting: Sitting,
  match: MatchState,
  since: Played | null,
  now: number,
): Pace {
  const hasPhone = (seat: number): boolean => hasOwnPhone(memberAt(room, sitting, seat));
  const held = withBeats(room, sitting.pace, { match, since, now }, hasPhone);
  return withTimers(held, match, room.settings, now);
}
