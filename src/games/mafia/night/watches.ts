// Nightfall, and the opening of each watch.

import { type Draft, openStep, tell } from "../draft.ts";
import { onlookersOf } from "../ghosts.ts";
import { giveFinding } from "../knowledge.ts";
import { ROLES } from "../roles/index.ts";
import type { Watch } from "../rules.ts";
import { isAlive, isOfPack, type MafiaState, roleOf } from "../state.ts";
import { knowsVictim, powerBehind, usesLeft } from "./picks.ts";
import { watchesBeyond } from "./plan.ts";

export function fallNight(draft: Draft): void {
  const { state } = draft;
  const { round, lynched } = state;
  Object.assign(state, {
    talked: [],
    accused: [],
    lynched: null,
    picks: [],
    failed: [],
    victim: null,
    carrier: null,
  });
  tell(draft, "everyone", { type: "night-fell", round });
  if (lynched !== null) {
    const side = isOfPack(state, lynched) ? "mafia" : "town";
    const mediums = state.living.filter((seat) => ROLES[roleOf(state, seat)].hearsTheLynched);
    for (const seat of mediums) giveFinding(draft, { round, seat, target: lynched, side });
  }
  const [first = "midnight", second] = watchesAfter(state, null);
  if (second) openWatch(draft, first);
  else beginWatch(draft, first);
}

/** The watches that are still to come after this one, or after nightfall (C2). */
export function watchesAfter(state: MafiaState, watch: Watch | null): Watch[] {
  const { rules, round, deck, shown } = state;
  const players = shown.map((seat) => ({
    shown: true as const,
    alive: isAlive(state, seat),
    role: roleOf(state, seat),
  }));
  return watchesBeyond({ rules, round, deck, players }, watch);
}

/** Opens and announces one of several watches. */
export function openWatch(draft: Draft, watch: Watch): void {
  const { state } = draft;
  const { round, victim } = state;
  beginWatch(draft, watch);
  tell(draft, "everyone", { type: "watch-began", round, watch });
  if (watch !== "late") return;
  const told = state.living.filter((seat) => knowsVictim(state, seat));
  tell(draft, [...told, ...onlookersOf(state)], { type: "marked", round, victim });
}

function beginWatch(draft: Draft, watch: Watch): void {
  draft.state.watch = watch;
  revealUnspent(draft);
  openStep(draft, { phase: "night" });
}

/** C4: a player finds out that a block spared a use only by being offered it again. */
function revealUnspent({ state }: Draft): void {
  for (const use of state.seemSpent) {
    const power = powerBehind(state, use);
    const spent = [...state.spent, ...state.seemSpent];
    if (power?.watch === state.watch && usesLeft({ spent }, use.seat, power) === 0) {
      state.seemSpent = state.seemSpent.filter((other) => other !== use);
    }
  }
}
