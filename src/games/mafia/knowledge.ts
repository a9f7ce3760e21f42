// What players are told in secret. It is kept as it was told, since a role can change unseen (C11).

import type { Seat } from "../../engine/game.ts";
import { type Draft, tell } from "./draft.ts";
import type { Clue, Finding } from "./events.ts";
import { onlookersOf } from "./ghosts.ts";
import { inPack, ROLES } from "./roles/index.ts";
import { type Known, roleOf } from "./state.ts";

/** Tells some players something of each of some seats. */
export function teach(
  { state }: Draft,
  pupils: readonly Seat[],
  seats: readonly Seat[],
  learn: (seat: Seat, before: Known) => Known,
): void {
  state.known = state.known.map((known, pupil) => {
    if (!pupils.includes(pupil)) return known;
    return new Map([
      ...known,
      ...seats.map((seat) => [seat, learn(seat, known.get(seat) ?? {})] as const),
    ]);
  });
}

/** Tells some players the present roles of some seats. */
export function introduce(draft: Draft, pupils: readonly Seat[], seats: readonly Seat[]): void {
  teach(draft, pupils, seats, (seat, before) => {
    const role = roleOf(draft.state, seat);
    return { ...before, role, side: ROLES[role].side };
  });
}

export function giveFinding(draft: Draft, finding: Finding): void {
  const { state } = draft;
  const { seat, target, side, role } = finding;
  state.findings = [...state.findings, finding];
  teach(draft, [seat], [target], (_, before) => {
    if (role) return { ...before, role, side };
    // A role that was seen earlier says more than a side, unless the side shows that it has changed.
    const { role: seen, ...rest } = before;
    return seen && inPack(seen) === (side === "mafia") ? before : { ...rest, side };
  });
  tell(draft, [seat, ...onlookersOf(state)], { type: "found", ...finding });
}

export function giveClue(draft: Draft, clue: Clue): void {
  const { state } = draft;
  state.clues = [...state.clues, { ...clue, round: state.round }];
  tell(draft, [clue.seat, ...onlookersOf(state)], clue);
}
