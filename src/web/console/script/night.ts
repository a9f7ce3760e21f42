// The night as a narrator calls it, in the order of the rules.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { NightPick } from "../../../games/mafia/events.ts";
import type { MafiaMove } from "../../../games/mafia/moves.ts";
import { type Caller, calledRoles } from "../../../text/mafia/narration/calls.ts";
import { buttons, type Choice, oneOf, picture, type Script } from "./cue.ts";
import { cueIn, introduce, type Lap, learn, meet, pretend, unknownOf, wake } from "./lap.ts";
import { closingMoves, holdersOf, pickOf, targetsOf } from "./picks.ts";

interface Night {
  readonly lap: Lap;
  /** Already chosen, and now holding the console. Nobody can save them. */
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
  // M5: a first look that names the role needs the healer known, whoever is called first.
  const looksFirst = rules.nightOrder.indexOf("detective") < rules.nightOrder.indexOf("healer");
  const needsHealer = looksFirst && rules.firstLook === "role" && round === 1;
  if (needsHealer && victim === undefined && unknownOf(lap, "healer") > 0) {
    yield* introduce(lap, "healer");
  }
  const order = calledRoles(lap.view);
  if (victim !== undefined)
    order.sort((a, b) => Number(a === "detective") - Number(b === "detective"));
  const held: NightPick[] = [];
  for (const role of order) held.push(...(yield* call(lap, role, victim)));

  const { view } = lap;
  const target = at(
    held.filter(({ act }) => act === "kill"),
    0,
  ).target;
  const isSaved = holdersOf(view, "healer").some((seat) => pickOf(view, held, seat) === target);
  wake(lap, null, "");
  yield cueIn(lap, "dawn", {
    title: (isSaved ? text.night.saved : text.night.dies)(who(target)),
    aside: isSaved ? text.night.savedAside : text.cannotHide,
    show: { type: "players", seats: [target] },
    ask: buttons({ label: text.night.bringDawn, grave: true, ...finish(closingMoves(view, held)) }),
  });
}

function* call(lap: Lap, role: Caller, victim: Seat | undefined): Script<NightPick[]> {
  if (role === "mafia") return yield* attack(lap, victim);
  if (role === "healer" && victim !== undefined) {
    yield* introduce(lap, role);
    return [];
  }
  wake(lap, role, lap.prompter.calls.wake(role));
  yield* learn(lap, role);
  const holders = holdersOf(lap.view, role).filter((seat) => seat !== victim);
  if (holders.length === 0) yield* pretend(lap, role);
  const held: NightPick[] = [];
  for (const seat of holders) {
    held.push(...(yield* (role === "healer" ? heal : investigate)(lap, seat)));
  }
  return held;
}

function* attack(lap: Lap, victim: Seat | undefined): Script<NightPick[]> {
  const { text, calls, who, names } = lap.prompter;
  const { view } = lap;
  const mafia = holdersOf(view, "mafia");
  const kill = (target: Seat): NightPick[] => mafia.map((seat) => ({ seat, act: "kill", target }));
  if (victim !== undefined) return kill(victim);
  wake(lap, "mafia", lap.awake === "mafia" ? text.say.chooseVictim : calls.wake("mafia"));
  const marked = mafia.flatMap((seat) => at(view.players, seat).pick ?? []);
  const answer = yield cueIn(lap, "kill", {
    title: names.mafia.title,
    aside: text.night.tapPointed(mafia.map(who)),
    counts: true,
    ask: oneOf(targetsOf(view, at(mafia, 0), "kill"), {
      marked,
      ...(mafia.length > 1 && { lot: text.night.noAgreement }),
    }),
  });
  return kill(at(answer, 0));
}

function* heal(lap: Lap, seat: Seat): Script<NightPick[]> {
  const target = yield* pointedAt(lap, seat, "healer", "heal");
  return target === undefined ? [] : [{ seat, act: "heal", target }];
}

function* investigate(lap: Lap, seat: Seat): Script<NightPick[]> {
  const { text, who, names } = lap.prompter;
  const { findings, round, rules, players } = lap.view;
  // M5: a look that was taken on a phone is final.
  const taken = findings.find((found) => found.seat === seat && found.round === round)?.target;
  const target = taken ?? (yield* pointedAt(lap, seat, "detective", "investigate"));
  if (target === undefined) return [];
  const { side = "town", role } = at(players, target);
  const told = round === 1 && rules.firstLook === "role" ? role : undefined;
  yield cueIn(lap, `answer/${seat}`, {
    title: told
      ? text.night.is(who(target), names[told].one)
      : text.night.isWith(who(target), names.sides[side]),
    aside: told ? text.night.showCard(who(seat)) : text.night.signal[side](who(seat)),
    show: { type: "finding", target, side, role: told },
    ask: buttons(text.next),
  });
  return taken === undefined ? [{ seat, act: "investigate", target }] : [];
}

function* pointedAt(
  lap: Lap,
  seat: Seat,
  role: Caller,
  act: "heal" | "investigate",
): Script<Seat | undefined> {
  const { text, who, names } = lap.prompter;
  const { pick } = at(lap.view.players, seat);
  const marked = pick === undefined ? [] : [pick];
  const [target] = yield cueIn(lap, `${act}/${seat}`, {
    title: names[role].title,
    aside: text.night.tapPointed([who(seat)]),
    counts: true,
    ask: oneOf(targetsOf(lap.view, seat, act), { marked, none: text.nobody }),
  });
  return target;
}
