import type { ReversalParts } from "../../../games/reversal/types.ts";
import { lendingText } from "../../../text/messages/lending.ts";
import type { Passing } from "../passing.ts";
import "./Passing.css";

/** A hand stays open after a move, so that its player sees what they drew. */
export const passing: Passing<ReversalParts> = {
  isAwaited: ({ tables }, seat) => tables.some(({ awaited }) => awaited === seat),
  scopeOf: ({ tables }) => `${tables.length}`,
  offerOf: (_, language) => lendingText[language].reversal.offer,
};
