// The night as a narrator calls it. Picks are held back until their watch ends, so that a wrong tap
// costs nothing and no death is shown before someone has asked for it.

import type { Seat } from "../../../../../engine/game.ts";
import { at } from "../../../../../engine/plain.ts";
import type { NightPick } from "../../../../../games/mafia/events.ts";
import type { MafiaMove } from "../../../../../games/mafia/moves.ts";
import { seemsAnother, showsTheCard } from "../../../../../games/mafia/night/looks.ts";
import { lonersIn, meetsTonight } from "../../../../../games/mafia/night/news.ts";
import { isJoint } from "../../../../../games/mafia/night/picks.ts";
import { calledRoles, powersIn, watchesOf } from "../../../../../games/mafia/night/plan.ts";
import {
  closingMoves,
  dawnsAfter,
  packPicks,
  situationOf,
  watchesToCome,
} from "../../../../../games/mafia/night/preview.ts";
import { mayUndoAttack } from "../../../../../games/mafia/night/resolve.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { eventsOf, since } from "../../../../../games/mafia/reading.ts";
import type { RoleId, Watch } from "../../../../../games/mafia/rules.ts";
import { pickSentence } from "../../../../../text/mafia/acts.ts";
import { buttons, type Choice, type Cue, picture, playersOr, type Script } from "./cue.ts";
import { withMoves } from "./guess.ts";
import { cueIn, earlier, hush, type Lap, reguess, wasHanded } from "./lap.ts";
import { introduce, meet } from "./meeting.ts";
import { callPack, callRole, type RolePower } from "./powers.ts";
import { afterDusk, afterRemoval, atNightfall } from "./whispers.ts";

interface Calling {
  readonly lap: Lap;
  /** The first victim, who has become the narrator and so cannot be saved. */
  readonly victim?: Seat | undefined;
}

interface Night extends Calling {
  /** What the last button does with the last watch's moves. */
  readonly finish: (moves: readonly MafiaMove[]) => Pick<Choice, "moves" | "deal">;
}

interface Call {
  readonly role: RoleId;
  readonly powers: readonly RolePower[];
}

/** The watches that have been held tonight before the open one. */
export function watchesPast(view: MafiaView): Watch[] {
  const begun = eventsOf(since(view, "night-fell"), "watch-began");
  return begun.slice(0, -1).map(({ watch }) => watch);
}

export function* nightScript(night: Night): Script {
  const { lap } = night;
  const { text } = lap.prompter;
  yield* closeEyes(night);
  for (;;) {
    yield* beforeCalls(night);
    const held: NightPick[] = [];
    for (const call of callsIn(night)) held.push(...(yield* makeCall(night, call)));
    hush(lap);
    const { view, guess } = lap;
    const { watch = "midnight" } = view;
    const moves = closingMoves(view, held);
    if (watchesToCome(view).length === 0) {
      const ask = buttons({ label: text.night.bringDawn, ...night.finish(moves) });
      yield cueIn(lap, "dawn", { ...forecast(night, held), ask });
      return;
    }
    yield cueIn(lap, `close/${watch}`, {
      title: text.night.soFar,
      aside: text.night.check,
      show: held.length > 0 ? { type: "lines", lines: recap(lap, held) } : picture("eyes-closed"),
      ask: buttons(guess ? text.next : { label: text.next, moves }),
    });
    // In a match, that button has moved the room, and the script starts again in the next watch.
    if (!guess) return;
    reguess(lap, withMoves(guess, ...moves));
  }
}

/** Opens the night, and any later watch that has been interrupted. */
export function* closeEyes({ lap, victim }: Calling): Script {
  const { text, calls, screens } = lap.prompter;
  const isFirst = watchesPast(lap.view).length === 0;
  const isHanded = wasHanded(lap);
  const areClosed = !isFirst || victim !== undefined;
  if (areClosed && !isHanded && lap.gone.length === 0) return;
  const isAgain = lap.gone.length > 0 && (areClosed || earlier(lap, "dusk") !== undefined);
  const kept = isHanded ? text.night.picksKept : undefined;
  yield cueIn(lap, isFirst ? "dusk" : `dusk/${lap.view.watch}`, {
    title: screens.titles.night,
    say: isAgain ? [text.say.again, text.say.closeEyes] : [calls.closeEyes],
    aside: isAgain ? text.night.again : kept,
    show: picture("eyes-closed"),
    ask: buttons(text.night.allAsleep),
  });
}

/** The meetings and the news that come before a watch's first call. */
export function* beforeCalls(night: Calling): Script {
  const { lap } = night;

  const last = watchesPast(lap.view).at(-1);
  if (last === undefined) {
    if (lap.guess) yield* rollCall(night);
    if (lap.guess || meetsTonight(lap.view)) yield* meet(lap);
    yield* atNightfall(lap);
  }
  if (last === "dusk") yield* afterDusk(lap);
  yield* afterRemoval(lap);
}

/**
 * With real cards, a role is learnt as it is called. One that is not called tonight wakes now, and
 * so does any whose card an answer could depend on before its call.
 */
function* rollCall(night: Calling): Script {
  const { lap } = night;
  const calls = watchesOf(lap.view).flatMap((watch) => callsIn(night, watch));
  const situation = situationOf(lap.view);
  const looker = calls.findIndex(({ powers }) =>
    powers.some((power) => showsTheCard(situation, power)),
  );
  for (const role of lonersIn(lap.view.deck)) {
    const place = calls.findIndex((call) => call.role === role);
    const isNeeded = seemsAnother(role) || (looker >= 0 && place > looker);
    if (place < 0 || isNeeded) yield* introduce(lap, role);
  }
}

export function callsIn(
  { lap: { view }, victim }: Calling,
  watch: Watch = view.watch ?? "midnight",
): Call[] {
  return calledRoles(view, watch).flatMap((role) => {
    const powers = powersIn(role, watch, view).filter(
      (power) => victim === undefined || !mayUndoAttack(power),
    );
    return powers.length > 0 ? [{ role, powers }] : [];
  });
}

export function* makeCall({ lap, victim }: Calling, { role, powers }: Call): Script<NightPick[]> {
  const joint = powers.find((power) => power.joint);
  if (!joint) return yield* callRole(lap, role, powers, victim);
  if (victim === undefined) return yield* callPack(lap, role, joint);
  return packPicks(lap.view, joint.act, victim);
}

/** A watch's picks in words, with the pack's said once. */
function recap({ prompter, view }: Lap, held: readonly NightPick[]): string[] {
  const { text, language, who } = prompter;
  const night = situationOf(view);
  const lines = held.map((pick) => {
    if (!isJoint(night, pick)) return pickSentence(language, prompter, pick);
    return pick.target === null
      ? text.night.noVictim
      : text.night.victimIs({ name: who(pick.target) });
  });
  return [...new Set(lines)];
}

function forecast(
  { lap, victim }: Night,
  held: readonly NightPick[],
): Pick<Cue, "title" | "aside" | "show"> {
  const { text, who, all } = lap.prompter;
  const dawns = dawnsAfter(lap.view, held);
  const seats = [...new Set([victim ?? [], ...dawns.map(({ dead }) => dead)].flat())];
  const { attacked } = at(dawns, 0);
  if (seats.length === 0) {
    return {
      title: attacked === null ? text.night.quiet : text.night.saved({ name: who(attacked) }),
      aside: text.night.savedAside,
      show: playersOr(attacked === null ? [] : [attacked], "quiet-night"),
    };
  }
  const isSure = dawns.every(({ dead }) =>
    seats.every((seat) => seat === victim || dead.includes(seat)),
  );
  return {
    title: (isSure ? text.night.dies : text.night.mayDie)({
      names: all(seats),
      count: seats.length,
    }),
    aside: isSure ? text.cannotHide : text.night.byCarrier,
    show: { type: "players", seats },
  };
}
