// Makes a settled night known: its results in secret, and its dead to everyone.

import type { Seat } from "../../../engine/game.ts";
import { become } from "../changes.ts";
import { kill, mourn } from "../deaths.ts";
import { isSimple } from "../deck.ts";
import { type Draft, draftOf, tell } from "../draft.ts";
import { dueEnding, type Win } from "../ending.ts";
import type { Blow, Night } from "../events.ts";
import { keepNight, onlookersOf } from "../ghosts.ts";
import { giveClue, teach } from "../knowledge.ts";
import { PACK_ROLE } from "../rules.ts";
import { isAlive, isOfPack, type MafiaState } from "../state.ts";
import { type Dawn, withoutTurning } from "./resolve.ts";

/** The story of tonight. With no dawn, it is one that the end of the game cut short. */
export function nightOf({ round, picks, deck }: MafiaState, dawn: Dawn | null): Night {
  if (!dawn) return { round, picks, attacked: null, saved: false };
  const { attacked, saved, blows, blocked } = dawn;
  const saysItAll = isSimple(deck) && attacked !== null;
  return { round, picks, attacked, saved, ...(!saysItAll && { blows, blocked }) };
}

/**
 * C10. Whoever has gone out while the dawn was held is dropped from it (C16). Returns the mafia's
 * win if their attack came first (C23).
 */
export function announceDawn(draft: Draft, settled: Dawn): Win | null {
  const { state } = draft;
  const dawn = withoutTurning(settled, pastTurning(state, settled));
  const { round } = state;
  const isHere = (seat: Seat): boolean => isAlive(state, seat);
  const struck = (isIt: (blow: Blow) => boolean): Seat[] =>
    dawn.blows
      .filter(isIt)
      .map((blow) => blow.target)
      .filter(isHere);
  const win = firstStrike(
    draft,
    struck((blow) => blow.kind === "pack" && blow.outcome === "killed"),
  );

  state.held = null;
  state.spent = [...state.spent, ...dawn.spent];
  state.seemSpent = [...state.seemSpent, ...dawn.unspent];
  state.scarred = [...state.scarred, ...struck((blow) => blow.outcome === "endured")];
  for (const clue of dawn.clues) if (isHere(clue.seat)) giveClue(draft, clue);
  spreadCharm(draft, dawn);
  keepNight(draft, nightOf(state, dawn));

  const poisoned = struck((blow) => blow.kind === "poison");
  const dead = dawn.dead.filter(isHere);
  if (dead.length === 0) tell(draft, "everyone", { type: "quiet-night", round });
  for (const seat of dead) {
    const cause = poisoned.includes(seat) ? "poison" : "night";
    tell(draft, "everyone", {
      type: "killed",
      round,
      ...kill(draft, { seat, cause, byNight: true }),
    });
  }
  mourn(draft, dead, true);
  for (const seat of struck((blow) => blow.outcome === "turned")) {
    if (!isOfPack(state, seat)) become(draft, seat, PACK_ROLE, null);
  }
  return win;
}

/** Those who cannot be turned after all: they showed their card while the dawn was held, or their lover dies. */
function pastTurning({ shown, lovers }: MafiaState, { blows, dead }: Dawn): Seat[] {
  const grieving = lovers?.seats.some((seat) => dead.includes(seat)) ? lovers.seats : [];
  const turned = blows.filter((blow) => blow.outcome === "turned").map((blow) => blow.target);
  return turned.filter((seat) => shown.includes(seat) || grieving.includes(seat));
}

/** Tries the victim's death alone, on a draft that is then thrown away. */
function firstStrike({ state, dice }: Draft, victims: readonly Seat[]): Win | null {
  if (state.rules.ending !== "side-wipeout" || victims.length === 0) return null;
  const trial = draftOf(state, dice);
  for (const seat of victims) kill(trial, { seat, cause: "night" });
  mourn(trial, victims);
  const due = dueEnding(trial.state, true);
  return due !== "showdown" && due?.side === "mafia" ? due : null;
}

/** C8 */
function spreadCharm(draft: Draft, dawn: Dawn): void {
  const { state } = draft;
  const charms = dawn.charms.filter(({ target }) => isAlive(state, target));
  if (charms.length === 0) return;
  const seats = [...state.charmed, ...charms.map((charm) => charm.target)].sort((a, b) => a - b);
  const pipers = charms.map((charm) => charm.seat);
  const told = state.living.filter((seat) => seats.includes(seat) || pipers.includes(seat));
  state.charmed = seats;
  teach(draft, told, seats, (_, before) => ({ ...before, charmed: true }));
  tell(draft, [...told, ...onlookersOf(state)], { type: "charmed", round: state.round, seats });
}
