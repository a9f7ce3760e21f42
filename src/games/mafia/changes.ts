// Roles that change in mid-game (C11).

import type { Seat } from "../../engine/game.ts";
import { type Draft, tell } from "./draft.ts";
import { onlookersOf } from "./ghosts.ts";
import { introduce } from "./knowledge.ts";
import { inPack, ROLES } from "./roles/index.ts";
import { PACK_ROLE, type RoleId } from "./rules.ts";
import { isAlive, isOfPack, livingPack, roleOf } from "./state.ts";

/** Changes those of the living whose role waits for somebody who is now out. */
export function changeRoles(draft: Draft): void {
  const { state } = draft;
  for (const seat of state.living) {
    const { succeeds } = ROLES[roleOf(state, seat)];
    const master = state.roles.findIndex(
      (role, other) => role === succeeds && !isAlive(state, other),
    );
    if (succeeds && master !== -1) become(draft, seat, succeeds, master);
    const admired = state.admirers.find((admirer) => admirer.seat === seat)?.target;
    if (admired !== undefined && !isAlive(state, admired)) become(draft, seat, PACK_ROLE, admired);
  }
}

/** `after` is the player whose going brings it about, or null if the pack's attack does. */
export function become(draft: Draft, seat: Seat, role: RoleId, after: Seat | null): void {
  const { state } = draft;
  const { round } = state;
  state.changes = [...state.changes, { round, seat, from: roleOf(state, seat), role, after }];
  state.roles = state.roles.map((old, other) => (other === seat ? role : old));
  state.admirers = state.admirers.filter((admirer) => admirer.seat !== seat);
  const told = inPack(role) ? livingPack(state) : [seat];
  tell(draft, [...told, ...onlookersOf(state)], { type: "became", seat, role });
  if (!inPack(role)) return;
  const partners = [...state.roles.keys()].filter(
    (other) => other !== seat && isOfPack(state, other),
  );
  introduce(draft, [seat], partners);
  introduce(draft, told, [seat]);
  tell(draft, [seat, "narrator"], { type: "joined", seat, partners });
}
