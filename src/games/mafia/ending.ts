import type { EndCause } from "./events.ts";
import type { Ending, Side } from "./rules.ts";

export interface Win {
  readonly side: Side;
  readonly cause: EndCause;
}

interface Headcount {
  readonly mafia: number;
  readonly town: number;
  readonly atDawn: boolean;
}

/** M19: who has won with these alive, or that the showdown is due, or null to play on. */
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
      return null;
    case "down-to-one":
      return oneLeft;
    case "last-turn":
      return oneLeft && mafia === 1 && atDawn ? { side: "town", cause: "last-turn" } : oneLeft;
    case "showdown":
      return town === 2 ? "showdown" : oneLeft;
  }
}
