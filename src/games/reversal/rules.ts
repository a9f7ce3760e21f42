import { choice, type Switches, text } from "../../engine/switches.ts";

export interface ReversalRules {
  readonly game: "reversal";
  readonly name?: string;
  readonly red: "any-time" | "empty-zone";
  readonly curse: "blind" | "chosen";
  readonly seating: "lot" | "opposite";
  readonly finalPairs: "kept" | "redrawn";
}

export const defaults: ReversalRules = {
  game: "reversal",
  red: "any-time",
  curse: "blind",
  seating: "lot",
  finalPairs: "kept",
};

export const switches: Switches = {
  name: text(80),
  red: choice("any-time", "empty-zone"),
  curse: choice("blind", "chosen"),
  seating: choice("lot", "opposite"),
  finalPairs: choice("kept", "redrawn"),
};

/** R1: the sizes of one table and of a tournament. */
export const TABLE_SIZE = 4;
export const TOURNAMENT_SIZE = 8;

/** How many tables are dealt at the start, each with a deck of its own. */
export function tablesFor(players: number): number {
  return players / TABLE_SIZE;
}

export function isTournament(players: number): boolean {
  return tablesFor(players) > 1;
}

/** The final's place in `tables`, after the upper table and the lower. */
export const FINAL = 2;

/** R17: the turns after which nobody draws. */
export const DRAWING_TURNS = 150;

/** R1: whether the table at this place is a tournament's upper or lower. */
export function isHeat(players: number, index: number): boolean {
  return isTournament(players) && index !== FINAL;
}
