// Readers for the fields of an unchecked move. Each returns a checked value or refuses the move.
import type { Seat } from "./game.ts";
import { isLongerThan } from "./plain.ts";
import { type Refusal, refusal } from "./refusal.ts";

type Input = Readonly<Record<string, unknown>>;

export const LONGEST_TEXT = 280;

export function malformed(field: string | null): Refusal {
  return refusal("illegal-move", { type: "move-shape", field });
}

export function isSeat(value: unknown, seats: number): value is Seat {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value < seats;
}

export function seatIn(input: Input, field: string, seats: number): Seat {
  const value = input[field];
  if (!isSeat(value, seats)) throw malformed(field);
  return value;
}

export function oneOf<T extends string>(input: Input, field: string, values: readonly T[]): T {
  const value = values.find((known) => known === input[field]);
  if (value === undefined) throw malformed(field);
  return value;
}

/** A table move comes from no seat. */
export function noSeatIn(input: Input): void {
  if (input.seat !== undefined) throw malformed("seat");
}

/** The optional `text` of a move, ready to spread into it. */
export function textIn({ text }: Input): { text?: string } {
  if (text === undefined || text === "") return {};
  if (typeof text !== "string") throw malformed("text");
  checkLength(text);
  return { text };
}

export function checkLength(text: string): void {
  if (isLongerThan(text, LONGEST_TEXT)) {
    throw refusal("too-large", { type: "text-too-long", most: LONGEST_TEXT });
  }
}
