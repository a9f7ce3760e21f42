import { useState } from "preact/hooks";
import type { Card } from "../../../../games/reversal/cards.ts";
import type { ReversalView } from "../../../../games/reversal/types.ts";
import type { Answer } from "./choices.ts";

interface Chosen {
  /** The key of the card that is held up. */
  readonly opened: string | null;
  /** A call or a pick asks by itself. It can be put off, to look at the table. */
  readonly isPutOff: boolean;
  readonly answers: readonly Answer[];
  /** Which of the target's cards to curse. */
  readonly picked: Card | null;
}

/** A move that is half made. */
export interface Draft extends Chosen {
  readonly change: (chosen: Partial<Chosen>) => void;
  /** Starts afresh, with only what is given. */
  readonly reset: (chosen: Partial<Chosen>) => void;
}

const BLANK: Chosen = { opened: null, isPutOff: false, answers: [], picked: null };

/** Kept above the hand, which leaves the screen whenever the other table has a beat. */
export function useDraft({ you, step, tables }: ReversalView): Draft {
  const hand = `${you} ${tables.length}`;
  const [kept, keep] = useState({ hand, step, chosen: BLANK });
  // A card can be read while others play, but choices lapse with their step.
  if (kept.hand !== hand || kept.step !== step) {
    const opened = kept.hand === hand ? kept.chosen.opened : null;
    keep({ hand, step, chosen: { ...BLANK, opened } });
  }
  const chosen = kept.hand === hand ? kept.chosen : BLANK;
  return {
    ...chosen,
    change: (more) => keep({ hand, step, chosen: { ...chosen, ...more } }),
    reset: (only) => keep({ hand, step, chosen: { ...BLANK, ...only } }),
  };
}
