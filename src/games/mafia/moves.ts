import { malformed, noSeatIn, oneOf, seatIn, textIn } from "../../engine/fields.ts";
import type { Seat } from "../../engine/game.ts";
import { ROLES } from "./roles/index.ts";
import type { NightAct, RoleId, Side } from "./rules.ts";
import { NIGHT_ACTS, ROLE_IDS, SIDES } from "./rules.ts";

interface Aimed {
  readonly target: Seat;
  /** The higher seat, where a power names two (C3). */
  readonly second?: Seat;
  /** On a poisoning: save the victim as well (C6). */
  readonly save?: true;
}

export type SeatMove = { readonly seat: Seat; readonly step?: string } & (
  | { readonly type: "ready" | "show" | "stand" | "withdraw" | "confess" }
  | { readonly type: "pass" | "defend" | "done"; readonly text?: string }
  | ({ readonly type: NightAct } & Aimed)
  | { readonly type: "shake" | "bequeath" | "open" | "duel"; readonly target: Seat }
  | {
      readonly type: "nominate" | "vote" | "shoot" | "accuse";
      readonly target: Seat;
      readonly text?: string;
    }
  | { readonly type: "claim"; readonly role: RoleId }
  | { readonly type: "report"; readonly target: Seat; readonly side: Side }
);

export type TableMove = { readonly seat?: never; readonly step?: string } & (
  | { readonly type: "advance" }
  | { readonly type: "verdict" | "appoint"; readonly target: Seat | null }
  | { readonly type: "remove"; readonly target: Seat }
);

export type MafiaMove = SeatMove | TableMove;

const ACTS: ReadonlySet<string> = new Set(NIGHT_ACTS);

const PAIR_ACTS: ReadonlySet<string> = new Set(
  Object.values(ROLES).flatMap(({ powers }) =>
    powers.flatMap(({ pair, act }) => (pair ? [act] : [])),
  ),
);

export function parseMove(input: Readonly<Record<string, unknown>>, seats: number): MafiaMove {
  const { type } = input;
  const seat = (): Seat => seatIn(input, "seat", seats);
  const target = (): Seat => seatIn(input, "target", seats);
  switch (type) {
    case "ready":
    case "show":
    case "stand":
    case "withdraw":
    case "confess":
      return { seat: seat(), type };
    case "pass":
    case "defend":
    case "done":
      return { seat: seat(), type, ...textIn(input) };
    case "shake":
    case "bequeath":
    case "open":
    case "duel":
      return { seat: seat(), type, target: target() };
    case "nominate":
    case "vote":
    case "shoot":
    case "accuse":
      return { seat: seat(), type, target: target(), ...textIn(input) };
    case "claim":
      return { seat: seat(), type, role: oneOf(input, "role", ROLE_IDS) };
    case "report":
      return { seat: seat(), type, target: target(), side: oneOf(input, "side", SIDES) };
    case "advance":
      noSeatIn(input);
      return { type };
    case "verdict":
    case "appoint":
      noSeatIn(input);
      return { type, target: input.target === null ? null : target() };
    case "remove":
      noSeatIn(input);
      return { type, target: target() };
    default:
      return parsePick(input, seats);
  }
}

function parsePick(input: Readonly<Record<string, unknown>>, seats: number): SeatMove {
  const type = oneOf(input, "type", NIGHT_ACTS);
  const move = { seat: seatIn(input, "seat", seats), type, target: seatIn(input, "target", seats) };
  if (PAIR_ACTS.has(type) && input.second !== undefined) {
    return { ...move, second: seatIn(input, "second", seats) };
  }
  if (type !== "poison" || input.save === undefined || input.save === false) return move;
  if (input.save !== true) throw malformed("save");
  return { ...move, save: true };
}

export function isPick<Move extends MafiaMove>(
  move: Move,
): move is Move & { readonly type: NightAct } & Aimed {
  return ACTS.has(move.type);
}

/** Whom a move is aimed at; null for a pass and its like. */
export function targetOf(move: MafiaMove): Seat | null {
  return "target" in move ? move.target : null;
}

/** A move's `text`, ready to spread into an event. */
export function textOf(move: MafiaMove): { readonly text?: string } {
  return "text" in move && move.text !== undefined ? { text: move.text } : {};
}
