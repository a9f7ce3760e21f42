// Whether the game is over, and who has won it.

import type { Seat } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import type { EndCause } from "./events.ts";
import { inPack, ROLES } from "./roles/index.ts";
import type { Role } from "./roles/role.ts";
import type { Ending, RoleId, Side, WinningSide } from "./rules.ts";
import { PLAIN_ROLE, rolesIn } from "./rules.ts";
import type { MafiaState } from "./state.ts";

export interface Win {
  readonly side: WinningSide;
  readonly cause: EndCause;
  /** The one who wins `alone`. */
  readonly seat?: Seat;
}

/** All that the end depends on. */
type Table = Pick<MafiaState, "rules" | "deck" | "roles" | "living" | "lovers" | "charmed">;

/** C23: who has won, or that the showdown is due, or null to play on. */
export function dueEnding(table: Table, atDawn: boolean): Win | "showdown" | null {
  const { rules, roles, living, charmed } = table;
  if (living.length === 0) return { side: "nobody", cause: "all-dead" };
  const lovers = dividedLovers(table).filter((seat) => living.includes(seat));
  if (lovers.length === 2 && living.length === 2) return { side: "lovers", cause: "lovers" };

  const piper = livingWhoWinsBy(table, "charming-all");
  if (piper !== undefined && living.every((seat) => seat === piper || charmed.includes(seat))) {
    return { side: "alone", cause: "charming-all", seat: piper };
  }
  const killer = livingWhoWinsBy(table, "outlasting");
  if (killer !== undefined) {
    return living.length <= 2 ? { side: "alone", cause: "outlasting", seat: killer } : null;
  }

  const mafia = living.filter((seat) => inPack(roles[seat])).length;
  if (mafia === 0) return unlessStolen(table, { side: "town", cause: "no-mafia" });
  if (lovers.length === 2 && lovers.some((seat) => inPack(roles[seat]))) return null;
  if (living.every((seat) => sideOf(table, seat) === "mafia"))
    return { side: "mafia", cause: "no-town" };

  const foxes = livingWhoWinsBy(table, "stealing") === undefined ? 0 : 1;
  const town = living.length - mafia - foxes;
  const due = endingOf(rules.ending, { mafia, town, atDawn }) ?? sideWipeout(table);
  return due === null || due === "showdown" ? due : unlessStolen(table, due);
}

/** M21, as C23 has it. */
export function stalemate(table: Table): Win {
  const hasPack = table.living.some((seat) => inPack(table.roles[seat]));
  const cause = "stalemate";
  return hasPack ? unlessStolen(table, { side: "mafia", cause }) : { side: "nobody", cause };
}

/** M22, C24 */
export function winnersOf(state: MafiaState, win: Win): Seat[] {
  const lovers = dividedLovers(state);
  const hasWon = (seat: Seat): boolean => {
    if (win.side === "alone") return seat === win.seat;
    return lovers.includes(seat) ? win.side === "lovers" : win.side === sideOf(state, seat);
  };
  return [...state.roles.keys()].filter((seat) => hasWon(seat) || state.martyrs.includes(seat));
}

/** C24: lovers of two sides play for themselves, unless one has won by being lynched. */
export function sideAtEnd(state: MafiaState, seat: Seat): WinningSide {
  const isLover = dividedLovers(state).includes(seat) && !state.martyrs.includes(seat);
  return isLover ? "lovers" : sideOf(state, seat);
}

interface Headcount {
  readonly mafia: number;
  readonly town: number;
  readonly atDawn: boolean;
}

/** M19, which goes by numbers alone. */
export function endingOf(
  ending: Ending,
  { mafia, town, atDawn }: Headcount,
): Win | "showdown" | null {
  if (mafia === 0) return { side: "town", cause: "no-mafia" };
  if (town === 0) return { side: "mafia", cause: "no-town" };
  const oneLeft: Win | null = town === 1 ? { side: "mafia", cause: "one-left" } : null;
  switch (ending) {
    case "parity":
      return mafia >= town ? { side: "mafia", cause: "parity" } : null;
    case "wipeout":
    case "side-wipeout":
      return null;
    case "down-to-one":
      return oneLeft;
    case "last-turn":
      return oneLeft && mafia === 1 && atDawn ? { side: "town", cause: "last-turn" } : oneLeft;
    case "showdown":
      return town === 2 ? "showdown" : oneLeft;
  }
}

function sideWipeout({ rules, deck, roles, living }: Table): Win | null {
  if (rules.ending !== "side-wipeout") return null;
  const isWipedOut = (isOfKind: (role: RoleId) => boolean): boolean =>
    rolesIn(deck).some(isOfKind) && !living.some((seat) => isOfKind(at(roles, seat)));
  if (isWipedOut((role) => role === PLAIN_ROLE)) return { side: "mafia", cause: "no-townspeople" };
  const isPower = (role: RoleId): boolean => role !== PLAIN_ROLE && ROLES[role].side === "town";
  return isWipedOut(isPower) ? { side: "mafia", cause: "no-powers" } : null;
}

function unlessStolen(table: Table, win: Win): Win {
  const seat = livingWhoWinsBy(table, "stealing");
  return seat === undefined ? win : { side: "alone", cause: "stealing", seat };
}

function livingWhoWinsBy({ living, roles }: Table, way: Role["winsBy"]): Seat | undefined {
  return living.find((seat) => ROLES[at(roles, seat)].winsBy === way);
}

function sideOf({ roles }: Table, seat: Seat): Side {
  return ROLES[at(roles, seat)].side;
}

/** The lovers if they are of different sides, as any two who are `alone` are. */
function dividedLovers(table: Table): readonly Seat[] {
  const seats = table.lovers?.seats ?? [];
  const [one, other] = seats.map((seat) => sideOf(table, seat));
  return one !== other || one === "alone" ? seats : [];
}
