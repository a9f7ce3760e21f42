import type { Role } from "./role.ts";

/** Suspecting changes nothing. It is there so that every player looks equally busy (M3). */
export const townsperson: Role = {
  side: "town",
  act: "suspect",
  objection: (_state, seat, target) => (seat === target ? "not-yourself" : null),
};
