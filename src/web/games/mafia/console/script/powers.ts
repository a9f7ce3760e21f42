// One role's call. Every question is asked aloud whether or not anyone can answer it, and the
// names on offer are those of the view's moves.

import type { Seat } from "../../../../../engine/game.ts";
import { at, isSame } from "../../../../../engine/plain.ts";
import type { NightPick } from "../../../../../games/mafia/events.ts";
import { wasDrawn } from "../../../../../games/mafia/lapses.ts";
import { lessonFrom } from "../../../../../games/mafia/night/looks.ts";
import {
  isFinal,
  isLook,
  knowsVictim,
  openPicks,
  pickFrom,
  targetsOf,
} from "../../../../../games/mafia/night/picks.ts";
import { packPicks, situationOf } from "../../../../../games/mafia/night/preview.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { holdersOf, packOf } from "../../../../../games/mafia/reading.ts";
import type { RoleAct } from "../../../../../games/mafia/roles/index.ts";
import type { Power } from "../../../../../games/mafia/roles/role.ts";
import type { RoleId } from "../../../../../games/mafia/rules.ts";
import { capitalised } from "../../../../../text/forms.ts";
import { joined } from "../../../../../text/join.ts";
import { actWords } from "../../../../../text/mafia/acts.ts";
import { answerCue } from "./answers.ts";
import { type Answer, buttons, DRAWN, oneOf, playersOr, type Script } from "./cue.ts";
import {
  allEarlier,
  cueIn,
  earlier,
  isAwake,
  type Lap,
  pretend,
  ticked,
  wake,
  wasHanded,
} from "./lap.ts";
import { learn } from "./meeting.ts";

export type RolePower = Power<RoleAct>;

/** Every pick that a seat may make in the open watch. */
function optionsOf({ moves, watch = "midnight" }: MafiaView, seat: Seat): NightPick[] {
  return moves.flatMap((move) => (move.seat === seat ? (pickFrom(move, watch) ?? []) : []));
}

/** What some seats have picked already, on phones or as bots. */
function madeBy(view: MafiaView, seats: readonly Seat[]): NightPick[] {
  return openPicks(situationOf(view)).filter(({ seat }) => seats.includes(seat));
}

export function* callPack(lap: Lap, role: RoleId, { act }: RolePower): Script<NightPick[]> {
  const { text, calls, all, names, language } = lap.prompter;
  const { view } = lap;
  if (!isAwake(lap, role)) wake(lap, role, calls.wake(role));
  // Their meeting may lie before a change of narrator, since when all eyes have been closed.
  else lap.unsaid.push(wasHanded(lap) ? calls.wake(role) : text.say.chooseVictim);
  const seats = packOf(view);
  const options = seats.slice(0, 1).flatMap((seat) => optionsOf(view, seat));
  const prey = options.filter((pick) => pick.act === act).flatMap(targetsOf);
  if (prey.length === 0) {
    yield* pretend(lap, role);
    return [];
  }
  const made = madeBy(view, seats);
  const marked = ticked(lap, act, prey, made.flatMap(targetsOf));
  const answer = yield cueIn(lap, act, {
    title: capitalised(language, names[role].many),
    aside: text.night.tapPointed({ awake: all(seats), count: seats.length }),
    counts: true,
    ask: oneOf(prey, {
      marked,
      none: options.some((pick) => pick.act === "pass") ? text.nobody : undefined,
      ...(seats.length > 1 && { lot: { label: text.night.noAgreement, among: marked } }),
    }),
  });
  const [target = null] = answer;
  const picks = packPicks(view, act, target);
  const isDrawn = keepsADraw([answer, ...allEarlier(lap, act)]) || wasDrawn(made, target);
  return isDrawn ? picks.map((pick) => ({ ...pick, narrated: "drawn" })) : picks;
}

/** Whether the latest answer names one who was drawn, and has only been confirmed since. */
function keepsADraw([latest, ...older]: readonly Answer[]): boolean {
  if (!latest) return false;
  return latest.includes(DRAWN) || (latest[0] === older[0]?.[0] && keepsADraw(older));
}

/** `absent` holds a card but is not called: they have become the narrator. */
export function* callRole(
  lap: Lap,
  role: RoleId,
  powers: readonly RolePower[],
  absent?: Seat,
): Script<NightPick[]> {
  wake(lap, role, lap.prompter.calls.wake(role));
  yield* learn(lap, role);
  const holders = holdersOf(lap.view, role).filter((seat) => seat !== absent);
  const picks = new Map<Seat, NightPick>();
  for (const [index, power] of powers.entries()) {
    if (power.atVictim) lap.unsaid.push(lap.prompter.calls.victim);
    if (powers.length > 1) lap.unsaid.push(actWords(lap.prompter.language, power.act).ask);
    const again = index > 0 ? `/${power.act}` : "";
    if (holders.length === 0) yield* pretend(lap, role, `pretend/${role}${again}`);
    for (const seat of holders) {
      const pick = yield* usePower(lap, { role, seat, power }, picks.get(seat));
      if (pick) picks.set(seat, pick);
    }
  }
  const passOf = (seat: Seat): NightPick | undefined =>
    optionsOf(lap.view, seat).find(({ act }) => act === "pass");
  return holders.flatMap((seat) => picks.get(seat) ?? passOf(seat) ?? []);
}

interface Use {
  readonly role: RoleId;
  readonly seat: Seat;
  readonly power: RolePower;
}

/** `other` is the use of another power in this call, which a new pick must take in too (C6). */
function* usePower(lap: Lap, use: Use, other?: NightPick): Script<NightPick | undefined> {
  const { view } = lap;
  const { seat, power } = use;
  const made = madeBy(view, [seat]);
  const final = made.find((pick) => isFinal(situationOf(view), pick));
  const options = optionsOf(view, seat).filter(
    (pick) => pick.act === power.act && Boolean(pick.save) === Boolean(other),
  );
  const pick = final ?? earlierLook(lap, use, options) ?? (yield* askAim(lap, use, options, made));
  const lesson = pick && lessonFrom(situationOf(view), pick);
  if (lesson) yield answerCue(lap, lesson);
  return final ? undefined : pick;
}

/** M5, M25: a look stands, even if the player who was looked at has been taken out since. */
function earlierLook(
  lap: Lap,
  { seat, power }: Use,
  options: readonly NightPick[],
): NightPick | undefined {
  const [target] = (isLook(power) && earlier(lap, `${power.act}/${seat}`)) || [];
  if (target === undefined) return undefined;
  const late = { seat, type: power.act, target, narrated: "late" } as const;
  return aimedAt(options, [target]) ?? pickFrom(late, power.watch) ?? undefined;
}

function* askAim(
  lap: Lap,
  { role, seat, power }: Use,
  options: readonly NightPick[],
  made: readonly NightPick[],
): Script<NightPick | undefined> {
  const { text, who, names, language } = lap.prompter;
  const { view } = lap;
  const name = who(seat);
  const title = names[role].title;
  const victim =
    power.atVictim && knowsVictim(situationOf(view), seat) ? (view.victim ?? null) : null;
  const pointing =
    victim === null ? text.night.pointAtNobody : text.night.pointAt({ name: who(victim) });
  const withVictim = (aside: string): string =>
    power.atVictim ? joined(language, "sentences", [pointing, aside]) : aside;
  if (options.length === 0) {
    yield cueIn(lap, `idle/${power.act}/${seat}`, {
      title,
      aside: withVictim(text.night.cannot({ name })),
      show: playersOr(victim === null ? [] : [victim], "eyes-closed"),
      counts: true,
      ask: buttons(text.next),
    });
    return undefined;
  }
  const count = targetsOf(at(options, 0)).length;
  const aim =
    count > 1 ? text.night.tapTwo({ name }) : text.night.tapPointed({ awake: name, count });
  const key = `${power.act}/${seat}`;
  const seats = inOrder([...new Set(options.flatMap(targetsOf))]);
  const aimed = made.flatMap((pick) => {
    if (pick.act === power.act) return targetsOf(pick);
    return pick.save && victim !== null ? [victim] : [];
  });
  const answer = yield cueIn(lap, key, {
    title,
    aside: withVictim(power.atVictim ? text.night.tapIfNods({ name }) : aim),
    counts: true,
    ask: {
      type: "seats",
      seats,
      least: count,
      most: count,
      marked: ticked(lap, key, seats, aimed),
      none: power.atVictim ? text.night.no : text.nobody,
    },
  });
  return aimedAt(options, answer);
}

function aimedAt(options: readonly NightPick[], seats: readonly Seat[]): NightPick | undefined {
  return options.find((pick) => isSame(targetsOf(pick), inOrder(seats)));
}

function inOrder(seats: readonly Seat[]): Seat[] {
  return [...seats].sort((a, b) => a - b);
}
