// Who may do what. A command becomes facts or a refusal, and changes nothing by itself.
import { refusal } from "../engine/refusal.ts";
import { checkLevel } from "../games/bots.ts";
import { resolveRules } from "../games/rules.ts";
import { leaveOut } from "./absence.ts";
import { kick } from "./admission.ts";
import { mustAffordUndo } from "./allowance.ts";
import { channelsOf, say } from "./chat.ts";
import type { Circumstances, Command } from "./command.ts";
import { brief, start } from "./dealing.ts";
import type { Fact } from "./entry.ts";
import {
  addBots,
  addPlayer,
  appointNarrator,
  checkSettings,
  handOver,
  rename,
  takeOver,
  withDevice,
} from "./joining.ts";
import { lend } from "./lending.ts";
import {
  inPlay,
  isLiving,
  learnerOf,
  memberOf,
  mustBeInPlay,
  mustHost,
  mustSteer,
  seatOf,
} from "./members.ts";
import { playAs } from "./playing.ts";
import { refuse } from "./refusals.ts";
import { returnLegIn } from "./return-leg.ts";
import type { Member, MemberId, Room } from "./room.ts";
import { setSeating, takeSeat } from "./seating.ts";

export function decide(room: Room, member: Member, command: Command, given: Circumstances): Fact[] {
  const facts =
    asAnyone(room, member, command, given) ??
    asSteerer(room, member, command, given) ??
    asHost(room, member, command);
  return facts.some((fact) => endsNarrating(room, fact))
    ? [...facts, { type: "timers-restarted" }]
    : facts;
}

function endsNarrating(room: Room, fact: Fact): boolean {
  const narrator = inPlay(room)?.narrator ?? null;
  if (narrator === null) return false;
  if (fact.type === "narrator-set") return fact.member === null;
  return (fact.type === "left" || fact.type === "kicked") && fact.member === narrator;
}

function asAnyone(
  room: Room,
  member: Member,
  command: Command,
  given: Circumstances,
): Fact[] | null {
  switch (command.type) {
    case "play":
      return playAs(room, member, command.moves, command.era);
    case "say":
      return say(room, member, command.channel, command.text, command.era);
    case "exclaim":
      if (!channelsOf(room, member).exclaim) throw refuse("channel-closed");
      return [{ type: "exclaimed", exclamation: command.exclamation }];
    case "set-name":
      return rename(room, member, command.name);
    case "sit-out":
      if (memberOf(room, command.member) !== member) mustHost(member);
      return [
        { type: "member-changed", member: command.member, changes: { sitsOut: command.out } },
      ];
    case "ask-for-seat": {
      const asksFor = command.member === null ? null : memberOf(room, command.member).id;
      return [{ type: "member-changed", member: member.id, changes: { asksFor } }];
    }
    case "leave":
      return [{ type: "left", member: member.id }];
    case "take-over":
      return takeOver(room, member, given);
    case "regrouped": {
      const seat = seatOf(room, member.id);
      const isAwaited = seat !== null && room.sitting?.pace.regrouping.includes(seat);
      return isAwaited ? [{ type: "regrouped", seat }] : [];
    }
    case "add-player":
      return addPlayer(room, member, command.name, command.phone);
    case "lend":
      return lend(room, member, command.member, command.phone);
    case "take-seat":
      return takeSeat(room, member, command.member);
    case "record":
    case "standings":
    case "season":
    case "past-games":
      return [];
    case "undo":
      if (room.sitting?.narrator !== member.id) throw refuse("narrator-only");
      if (!room.sitting.undoPoints) throw refuse("nothing-to-undo");
      mustAffordUndo(room.sitting);
      return [{ type: "undone" }];
    default:
      return null;
  }
}

function asSteerer(
  room: Room,
  member: Member,
  command: Command,
  given: Circumstances,
): Fact[] | null {
  mustSteer(room, member);
  switch (command.type) {
    case "start":
      if (inPlay(room)) throw refuse("match-in-play");
      return start(room, member, command, given);
    case "brief":
      return brief(room, command.on, command);
    case "deal-again":
      mustBeInPlay(room);
      return start(room, member, { fit: true, returnLeg: returnLegIn(room) !== null }, given);
    case "abandon":
      return room.sitting ? [{ type: "cleared" }] : [];
    case "set-seating":
      return setSeating(room, command.members);
    case "leave-out":
      return leaveOut(room, command.members, given.connected);
    case "call-seats":
      return [{ type: "seat-call-set", order: command.on ? [] : null }];
    case "set-narrator":
      return appointNarrator(room, member, command.member);
    case "kick":
      if (!isOnlyAName(room, command.member)) mustHost(member);
      return kick(room, member, command.member, command.keepOut);
    case "skip":
      return skip(room, command.step);
    case "carry-on":
      return room.sitting ? [{ type: "carried-on" }] : [];
    case "play-out":
      return playOut(room);
    case "pause":
      return pause(room, command.paused);
    case "extend":
      mustBeInPlay(room);
      return [{ type: "extended", ms: command.seconds * 1000 }];
    default:
      return null;
  }
}

function asHost(room: Room, member: Member, command: Command): Fact[] {
  mustHost(member);
  switch (command.type) {
    case "add-bot":
      return addBots(room, 1, command);
    case "set-level":
      if (!memberOf(room, command.member).bot) throw refuse("not-a-bot");
      return [
        {
          type: "member-changed",
          member: command.member,
          changes: { bot: checkLevel(command.level) },
        },
      ];
    case "set-rules":
      if (inPlay(room)) throw refuse("match-in-play");
      return [{ type: "rules-set", rules: resolveRules(command.rules).rules }];
    case "set-settings":
      return [{ type: "settings-set", settings: checkSettings(room.settings, command.settings) }];
    case "let-back":
      if (!room.keptOut.some(({ id }) => id === command.member)) throw refuse("no-such-member");
      return [{ type: "let-back", member: command.member }];
    case "spare-key":
      return [];
    case "share-host":
      return [{ type: "host-shared", member: withDevice(room, command.member).id }];
    case "give-seat":
      return handOver(room, command.from, command.to, command);
    default:
      throw refuse("bad-frame");
  }
}

/** A player with no phone, between games. A narrator can add these, and so can take them back. */
function isOnlyAName(room: Room, id: MemberId): boolean {
  const { key, bot, borrows, gone } = memberOf(room, id);
  return key === null && !bot && borrows === null && !gone && !inPlay(room);
}

/** A skip that is counting down would close its step under the pause. */
function pause(room: Room, paused: boolean): Fact[] {
  mustBeInPlay(room);
  return [...(paused ? skip(room, null) : []), { type: "paused", paused }];
}

/** One who played alone, and is out, need not sit through the bots' game. */
function playOut(room: Room): Fact[] {
  const sitting = mustBeInPlay(room);
  const isPlaying = ({ id, bot }: Member): boolean => !bot && isLiving(room, id);
  if (learnerOf(sitting) === null || room.members.some(isPlaying))
    throw refuse("people-are-playing");
  return [{ type: "paused", paused: false }, { type: "played-out" }];
}

/** Announces that a step will be closed, or with null calls that off. */
function skip(room: Room, step: string | null): Fact[] {
  const { match, pace } = mustBeInPlay(room);
  if (step === (pace.skip?.step ?? null)) return [];
  if (step !== null) {
    const clock = match.game.clocks(match.state).find((each) => match.era + each.step === step);
    if (!clock) throw refusal("stale-move", { type: "step-passed" });
    if (!clock.skippable) throw refuse("cannot-skip");
  }
  return [{ type: "skip-set", step }];
}
