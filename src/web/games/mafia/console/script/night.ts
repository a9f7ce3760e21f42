// The night as a narrator calls it. Its picks are held back until dawn, so that a wrong tap costs
// nothing and no death is shown before someone has asked for it.

import type { Seat } from "../../../../../engine/game.ts";
import { at } from "../../../../../engine/plain.ts";
import type { Finding, NightPick } from "../../../../../games/mafia/events.ts";
import type { MafiaMove } from "../../../../../games/mafia/moves.ts";
import { findingFrom } from "../../../../../games/mafia/night/picks.ts";
import { calledRoles, callOrder, powerOf } from "../../../../../games/mafia/night/plan.ts";
import { closingMoves, dawnAfter, situationOf } from "../../../../../games/mafia/night/preview.ts";
import type { RoleId } from "../../../../../games/mafia/rules.ts";
import { holdersOf, targetsOf } from "../../moves.ts";
import type { Choice, Cue, Script } from "./cue.ts";
import { buttons, oneOf, picture } from "./cue.ts";
import type { Lap } from "./lap.ts";
import { cueIn, introduce, learn, meet, pretend, unknownOf, wake } from "./lap.ts";
import type { Prompter } from "./prompter.ts";

interface Night {
  readonly lap: Lap;
  /** The first victim, who has become the narrator and so cannot be saved. */
  readonly victim?: Seat | undefined;
  /** What the last button does with the night's moves. */
  readonly finish: (moves: readonly MafiaMove[]) => Pick<Choice, "moves" | "deal">;
}

export function* nightScript({ lap, victim, finish }: Night): Script {
  const { text, calls, who } = lap.prompter;
  const { rules, round } = lap.view;
  if (victim === undefined) {
    yield cueIn(lap, "dusk", {
      title: lap.prompter.screens.titles.night,
      say: [calls.closeEyes],
      show: picture("eyes-closed"),
      ask: buttons(text.night.allAsleep),
    });
  }
  if (lap.learning || (round === 1 && rules.start === "night")) yield* meet(lap);
  if (victim === undefined) yield* learnAhead(lap);

  const order = calledRoles(lap.view);
  // With the victim already chosen, those who learn are called last, when every card is known.
  const lookers = victim === undefined ? [] : order.filter((role) => powerOf(role).learns);
  const held: NightPick[] = [];
  for (const role of [...order.filter((each) => !lookers.includes(each)), ...lookers]) {
    held.push(...(yield* call(lap, role, victim)));
  }

  const { view } = lap;
  const { attacked, saved } = dawnAfter(view, held);
  wake(lap, null, "");
  yield cueIn(lap, "dawn", {
    title: (saved ? text.night.saved : text.night.dies)({ name: who(attacked) }),
    aside: saved ? text.night.savedAside : text.cannotHide,
    show: { type: "players", seats: [attacked] },
    ask: buttons({ label: text.night.bringDawn, grave: true, ...finish(closingMoves(view, held)) }),
  });
}

/**
 * With real cards, an answer that names a role needs the roles that are called later known first.
 */
function* learnAhead(lap: Lap): Script {
  const order = callOrder(lap.view.rules);
  const night = situationOf(lap.view);
  const looker = order.findIndex((role) => powerOf(role).learns?.(night) === "role");
  if (looker < 0) return;
  for (const role of order.slice(looker + 1)) {
    if (unknownOf(lap, role) > 0) yield* introduce(lap, role);
  }
}

function* call(lap: Lap, role: RoleId, victim: Seat | undefined): Script<NightPick[]> {
  const { joint, learns } = powerOf(role);
  if (joint) return yield* pickTogether(lap, role, victim);
  if (victim !== undefined && !learns) {
    yield* introduce(lap, role);
    return [];
  }
  wake(lap, role, lap.prompter.calls.wake(role));
  yield* learn(lap, role);
  const holders = holdersOf(lap.view, role).filter((seat) => seat !== victim);
  if (holders.length === 0) yield* pretend(lap, role);
  const held: NightPick[] = [];
  for (const seat of holders) held.push(...(yield* pickAlone(lap, role, seat)));
  return held;
}

function* pickTogether(lap: Lap, role: RoleId, victim: Seat | undefined): Script<NightPick[]> {
  const { text, calls, all, names } = lap.prompter;
  const { view } = lap;
  const { act } = powerOf(role);
  const seats = holdersOf(view, role);
  const allPick = (target: Seat): NightPick[] => seats.map((seat) => ({ seat, act, target }));
  if (victim !== undefined) return allPick(victim);

  wake(lap, role, lap.awake === role ? text.say.chooseVictim : calls.wake(role));
  const answer = yield cueIn(lap, act, {
    title: names[role].title,
    aside: text.night.tapPointed({ awake: all(seats), count: seats.length }),
    counts: true,
    ask: oneOf(targetsOf(view, at(seats, 0), act), {
      marked: seats.flatMap((seat) => at(view.players, seat).pick ?? []),
      ...(seats.length > 1 && { lot: text.night.noAgreement }),
    }),
  });
  return allPick(at(answer, 0));
}

function* pickAlone(lap: Lap, role: RoleId, seat: Seat): Script<NightPick[]> {
  const { text, who, names } = lap.prompter;
  const { view } = lap;
  const { act } = powerOf(role);
  const learntOnPhone = view.findings.find((it) => it.seat === seat && it.round === view.round);
  if (learntOnPhone) {
    yield answerCue(lap, learntOnPhone);
    return [];
  }
  const { pick } = at(view.players, seat);
  const marked = pick === undefined ? [] : [pick];
  const [target] = yield cueIn(lap, `${act}/${seat}`, {
    title: names[role].title,
    aside: text.night.tapPointed({ awake: who(seat), count: 1 }),
    counts: true,
    ask: oneOf(targetsOf(view, seat, act), { marked, none: text.nobody }),
  });
  if (target === undefined) return [];
  const finding = findingFrom(situationOf(view), { seat, act, target });
  if (finding) yield answerCue(lap, finding);
  return [{ seat, act, target }];
}

function answerCue(lap: Lap, finding: Finding): Cue {
  const { text, who } = lap.prompter;
  const { seat, target, side, role } = finding;
  return cueIn(lap, `answer/${seat}`, {
    title: findingInWords(lap.prompter, finding),
    aside: (role ? text.night.showCard : text.night.signal[side])({ name: who(seat) }),
    show: { type: "finding", target, side, role },
    ask: buttons(text.next),
  });
}

export function findingInWords({ text, who, names }: Prompter, finding: Finding): string {
  const { target, side, role } = finding;
  if (role) return text.night.is({ name: who(target), role: names[role].one });
  return text.night.isWith({ name: who(target), side: names.sides[side] });
}
