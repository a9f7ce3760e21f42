// A table that seats the whole cast, so that a test of every role needs no list of its own.
import { ROLE_IDS, ROLES } from "../../src/games/mafia/roles/index.ts";
import { nightOf } from "./mafia.ts";

/** One of each role, and then a second of those that may come in twos. */
export const EVERY_ROLE = [...ROLE_IDS, ...ROLE_IDS.filter((role) => ROLES[role].several)];

/**
 * The living players' views in each watch of two nights, as it opens and when all but one have
 * answered. Everyone takes their last listed move that is no pass.
 */
export function* nightViews(deal, switches = {}) {
  const table = nightOf(deal, switches);
  const views = () => table.living().map((seat) => table.view(seat));
  while (table.view().round <= 2 && table.phase() !== "over") {
    if (table.phase() === "night") {
      yield views();
      for (const seat of table.living().slice(1)) {
        table.play(table.view(seat).moves.findLast(({ type }) => type !== "pass"));
      }
      yield views();
    }
    table.advance();
  }
}
