// Folds a room's log into the room. Stored rules and settings are filled in with any newer switch.
import { amend } from "../engine/plain.ts";
import { gameOf, resolveRules } from "../games/rules.ts";
import { keepLine } from "./chat.ts";
import { type Entry, type Fact, LOG_VERSION } from "./entry.ts";
import { LIMITS, SKIP_COUNTDOWN_MS } from "./limits.ts";
import { announce } from "./notices.ts";
import {
  carryOn,
  extend,
  hold,
  restartTimers,
  wake,
  withoutRegrouping,
  withTimers,
} from "./pace.ts";
import { DEFAULT_SETTINGS, type MemberId, type Pace, type Room, type Sitting } from "./room.ts";
import {
  admit,
  cameBack,
  changeMember,
  dismiss,
  giveSeat,
  makeHost,
  setNarrator,
  setPhone,
} from "./roster.ts";
import { seated } from "./seating.ts";
import { noteSecrets } from "./secrets.ts";
import { beginEvening, clear, deal, play, undo } from "./sitting.ts";
import { NO_TALLY } from "./tally.ts";

/** The facts that can show someone a secret, or give a new name to one who knows it. */
const REVEALING: ReadonlySet<Fact["type"]> = new Set([
  "dealt",
  "joined",
  "member-changed",
  "narrator-set",
  "seat-given",
  "lent",
]);

/** The room after one more entry. Before the first there is no room. */
export function evolve(before: Room | null, { at, by, facts }: Entry): Room {
  let room = before && by ? withReceipt(before, by) : before;
  for (const fact of facts) {
    room = fact.type === "opened" ? open(fact) : room && apply(room, fact, at, by?.member);
    if (room && REVEALING.has(fact.type)) room = noteSecrets(room);
  }
  if (!room) throw new Error("A room's log must begin with its opening");
  return room;
}

function open({ version, code, rules, settings, tempo }: Fact & { type: "opened" }): Room {
  if (version > LOG_VERSION) throw new Error(`This room's log is of a later version, ${version}`);
  return {
    code,
    rules: resolveRules(rules).rules,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    tempo,
    members: [],
    seatCall: null,
    isSeated: false,
    absentHosts: [],
    nextMember: 0,
    founder: null,
    keptOut: [],
    narrator: null,
    briefing: false,
    sitting: null,
    matches: 0,
    tally: NO_TALLY,
    past: [],
    eras: 0,
    chat: [],
    notices: [],
    receipts: {},
  };
}

function withReceipt(room: Room, { member, sender, id }: NonNullable<Entry["by"]>): Room {
  const others = (room.receipts[member] ?? []).filter((receipt) => receipt.sender !== sender);
  const kept = [...others, { sender, id }].slice(-LIMITS.senders);
  return amend(room, { receipts: { ...room.receipts, [member]: kept } });
}

function apply(
  room: Room,
  fact: Exclude<Fact, { type: "opened" }>,
  now: number,
  sender?: MemberId,
): Room {
  switch (fact.type) {
    case "joined":
      return admit(room, fact);
    case "member-changed":
      return changeMember(room, fact.member, fact.changes);
    case "left":
    case "kicked":
      return dismiss(room, fact.member, fact.type, now);
    case "kept-out": {
      const { id, name, device } = fact;
      return { ...room, keptOut: [...room.keptOut, { id, name, device }].slice(-LIMITS.members) };
    }
    case "let-back":
      return { ...room, keptOut: room.keptOut.filter(({ id }) => id !== fact.member) };
    case "host-shared":
    case "took-over":
      return makeHost(room, fact.member, fact.type === "took-over", now);
    case "narrator-set":
      return setNarrator(room, fact.member, now);
    case "seat-given":
      return giveSeat(room, fact.from, fact.to, now);
    case "lent":
      return setPhone(room, fact.member, fact.phone, now);
    case "seating-set":
      return seated(room, fact.order);
    case "seat-call-set":
      return { ...room, seatCall: fact.order };
    case "rules-set":
      return {
        ...room,
        rules: resolveRules(fact.rules).rules,
        narrator: gameOf(fact.rules).narratable ? room.narrator : null,
      };
    case "settings-set":
      return paced(
        { ...room, settings: { ...DEFAULT_SETTINGS, ...fact.settings } },
        (pace, { match }) => withTimers(pace, match, fact.settings, now),
      );
    case "briefing-set":
      return { ...room, briefing: fact.on };
    case "dealt":
      return deal({ ...room, briefing: false, seatCall: null }, fact, now);
    case "played":
      return play(room, sittingOf(room), fact, now, sender);
    case "undone":
      return undo(room, sittingOf(room), now);
    case "cleared":
      return clear(room, "abandoned", now);
    case "evening-began":
      return beginEvening(room, fact.absent, now);
    case "gave-way":
      // Nobody is told that they have left, since their name joins in the same entry.
      return { ...dismiss(room, fact.member, "left", now), notices: room.notices };
    case "came-back":
      return cameBack(room, fact.member);
    case "played-out":
      return paced(room, (pace) => hold({ ...pace, isPlayingOut: true }, now, { beats: [] }));
    case "said":
      return keepLine(room, fact);
    case "timers-restarted":
      return paced(room, (pace) => restartTimers(pace, now));
    case "cut-short":
      return announce(room, { type: "cut-short" }, now);
    case "exclaimed":
      return announce(room, { type: "exclaimed", exclamation: fact.exclamation }, now);
    case "carried-on":
      return paced(room, (pace) => carryOn(pace, now));
    case "regrouped":
      return paced(room, (pace) => withoutRegrouping(pace, fact.seat, now));
    case "paused":
      return paced(room, (pace) => hold(pace, now, { paused: fact.paused }));
    case "extended":
      return paced(room, (pace) => extend(pace, fact.ms));
    case "slept":
      return paced(room, (pace) => wake(pace, fact.since, now));
    case "skip-set": {
      const at = now + Math.round(SKIP_COUNTDOWN_MS * room.tempo);
      return paced(room, (pace) => ({ ...pace, skip: fact.step ? { step: fact.step, at } : null }));
    }
    default:
      throw new Error(
        `This room's log holds an unknown fact: ${(fact satisfies never as Fact).type}`,
      );
  }
}

function sittingOf({ sitting }: Room): Sitting {
  if (!sitting) throw new Error("This room's log plays on with no match dealt");
  return sitting;
}

function paced(room: Room, next: (pace: Pace, sitting: Sitting) => Pace): Room {
  const { sitting } = room;
  return sitting ? { ...room, sitting: { ...sitting, pace: next(sitting.pace, sitting) } } : room;
}
