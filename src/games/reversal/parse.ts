import { isSeat, malformed, noSeatIn, oneOf, seatIn } from "../../engine/fields.ts";
import { CARDS } from "./cards.ts";
import { FINAL } from "./rules.ts";
import type { Play, ReversalMove } from "./types.ts";

type Input = Readonly<Record<string, unknown>>;

const TYPES = ["play", "self-destruct", "decline", "pick", "advance", "remove"] as const;

export function parseMove(input: Input, seats: number): ReversalMove {
  const type = oneOf(input, "type", TYPES);
  switch (type) {
    case "play":
      return parsePlay(input, seats);
    case "self-destruct":
    case "decline":
      return { seat: seatIn(input, "seat", seats), type };
    case "pick":
      return { seat: seatIn(input, "seat", seats), type, card: oneOf(input, "card", CARDS) };
    case "advance":
      noSeatIn(input);
      if (input.table === undefined) return { type };
      if (!isSeat(input.table, FINAL + 1)) throw malformed("table");
      return { type, table: input.table };
    case "remove":
      noSeatIn(input);
      return { type, target: seatIn(input, "target", seats) };
  }
}

function parsePlay(input: Input, seats: number): Play {
  return {
    seat: seatIn(input, "seat", seats),
    type: "play",
    card: oneOf(input, "card", CARDS),
    ...(input.target !== undefined && { target: seatIn(input, "target", seats) }),
    ...(input.give !== undefined && { give: oneOf(input, "give", CARDS) }),
    ...(input.take !== undefined && { take: oneOf(input, "take", CARDS) }),
    ...(input.call !== undefined && { call: oneOf(input, "call", CARDS) }),
  };
}
