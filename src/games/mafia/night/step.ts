// A watch as a step of the game: it takes picks until it can close.

import type { Seat, Viewer } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import { isSimple } from "../deck.ts";
import { type Draft, tell } from "../draft.ts";
import type { NightPick } from "../events.ts";
import { endNight } from "../flow.ts";
import { onlookersOf } from "../ghosts.ts";
import { giveClue, giveFinding } from "../knowledge.ts";
import { keepLapses } from "../lapses.ts";
import { isOfPack, livingPack, type MafiaState } from "../state.ts";
import { doingsOf, withEffect } from "./deeds.ts";
import { lessonFrom } from "./looks.ts";
import { endsWatch, isFinal, objectToPick, targetsOf, watchOf } from "./picks.ts";
import { likelyCarriers, likelyVictims, resolveNight } from "./resolve.ts";
import { openWatch, watchesAfter } from "./watches.ts";

/** M6 */
export function witnessesOfPick(state: MafiaState, seat: Seat): Viewer[] {
  const pickers = isOfPack(state, seat) ? livingPack(state) : [seat];
  return [...pickers, ...onlookersOf(state)];
}

export function pick(draft: Draft, choice: NightPick): void {
  const { state } = draft;
  const { seat } = choice;
  tell(draft, witnessesOfPick(state, seat), { type: "picked", round: state.round, ...choice });
  const stays = (old: NightPick): boolean =>
    old.seat !== seat || watchOf(old) !== state.watch || isFinal(state, old);
  state.picks = [...state.picks.filter(stays), choice];
  answer(draft, choice);
  if (endsWatch(state)) closeWatch(draft);
}

/** M5, C9: what a pick tells its maker at once, if anything. */
function answer(draft: Draft, choice: NightPick): void {
  const { state } = draft;
  const lesson = lessonFrom(inForce(state), choice);
  if (!lesson) return;
  if (!("type" in lesson)) giveFinding(draft, lesson);
  else {
    if (lesson.type === "foiled") state.failed = [...state.failed, choice];
    giveClue(draft, lesson);
  }
}

export function closeWatch(draft: Draft): void {
  const { state } = draft;
  const victims = state.watch === "midnight" ? likelyVictims(state) : [];
  keepLapses(draft, victims);
  if (state.watch === "dusk") settleDusk(draft);
  if (state.watch === "midnight") settleVictim(draft, victims);
  const [next] = watchesAfter(state, state.watch);
  if (next) openWatch(draft, next);
  else endNight(draft, resolveNight(inForce(state)));
}

/** Tonight without the picks that have already failed, which no removal brings back. */
function inForce(state: MafiaState): MafiaState {
  const { picks, failed } = state;
  return failed.length === 0
    ? state
    : { ...state, picks: picks.filter((made) => !failed.includes(made)) };
}

/** C4, C12. A link and a wild child's choice outlast whoever made them (C26). */
function settleDusk(draft: Draft): void {
  const { state } = draft;
  const { done, idle } = doingsOf(state);
  state.failed = state.picks.filter((made) => idle.some((deed) => deed.seat === made.seat));
  const admirers = withEffect(done, "admire").map(({ seat, target }) => ({ seat, target }));
  state.admirers = [...state.admirers, ...admirers];
  const links = withEffect(done, "link");
  const by = links[0]?.seat;
  if (by === undefined) return;
  const seats = links.map((link) => link.target);
  state.lovers = { seats, by, grieved: null };
  tell(draft, [...seats, by, ...onlookersOf(state)], { type: "linked", seats });
}

/** C5 */
function settleVictim({ state, dice }: Draft, likely: readonly (Seat | null)[]): void {
  const victim = dice(`victim/${state.round}`).pick(likely);
  state.victim = victim;
  if (victim === null) return;
  const carriers = likelyCarriers(state, victim);
  // Who carries the attack matters only to the further roles, so a simple deck is spared the lot.
  state.carrier = isSimple(state.deck)
    ? at(carriers, 0)
    : dice(`carrier/${state.round}`).pick(carriers);
}

/** M25, C11, C26: voids what a removal has undone. `changed` got new roles by it. */
export function removeFromNight(draft: Draft, gone: Seat, changed: readonly Seat[]): void {
  const { state } = draft;
  if (state.victim === gone) state.victim = null;
  const stands = (made: NightPick): boolean => {
    const isOpen = watchOf(made) === state.watch;
    if (made.seat === gone || (isOpen && changed.includes(made.seat))) return false;
    if (isFinal(state, made)) return true;
    if (targetsOf(made).includes(gone)) return false;
    // An open pick may rest on what has just changed: who is the victim, and who is of the pack.
    return !isOpen || objectToPick(state, made) === null;
  };
  state.picks = state.picks.filter(stands);
  if (endsWatch(state)) closeWatch(draft);
}
