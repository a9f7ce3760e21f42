import { malformed, noSeatIn, oneOf, seatIn, textIn } from "../../engine/fields.ts";
import type { Seat } from "../../engine/game.ts";
import type { Narrated } from "./events.ts";
import { ROLES } from "./roles/index.ts";
import type { NightAct, RoleId, Side } from "./rules.ts";
import { NIGHT_ACTS, ROLE_IDS, SIDES } from "./rules.ts";

interface Aimed {
  readonly target: Seat;
  /** The higher seat, where a power names two (C3). */
  readonly second?: Seat;
  /** On a poisoning: save the victim as well (C6). */
  readonly save?: true;
  readonly narrated?: Narrated;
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
  | { readonly type: "verdict"; readonly target: Seat | null; readonly narrated?: "drawn" }
  | { readonly type: "appoint"; readonly target: Seat | null }
  | { readonly type: "remove"; readonly target: Seat }
);

export type MafiaMove = SeatMove | TableMove;

const ACTS: ReadonlySet<string> = new Set(NIGHT_ACTS);

function actsThat(trait: "pair" | "joint" | "learns"): ReadonlySet<string> {
  return new Set(
    Object.values(ROLES).flatMap(({ powers }) =>
      powers.flatMap((power) => (power[trait] ? [power.act] : [])),
    ),
  );
}

const PAIR_ACTS = actsThat("pair");
const JOINT_ACTS = actsThat("joint");
const LOOKS = actsThat("learns");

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
      noSeatIn(input);
      if (input.target === null) return { type, target: null, ...narratedIn<never>(input, []) };
      return { type, target: target(), ...narratedIn(input, ["drawn"]) };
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

/** The optional `narrated` of a move, ready to spread into it. */
function narratedIn<Mark extends Narrated>(
  input: Readonly<Record<string, unknown>>,
  marks: readonly Mark[],
): { narrated?: Mark } {
  return input.narrated === undefined ? {} : { narrated: oneOf(input, "narrated", marks) };
}

function marksFor(act: NightAct): Narrated[] {
  if (JOINT_ACTS.has(act)) return ["drawn"];
  return LOOKS.has(act) ? ["late"] : [];
}

function parsePick(input: Readonly<Record<string, unknown>>, seats: number): SeatMove {
  const type = oneOf(input, "type", NIGHT_ACTS);
  const move = {
    seat: seatIn(input, "seat", seats),
    type,
    target: seatIn(input, "target", seats),
    ...narratedIn(input, marksFor(type)),
  };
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
