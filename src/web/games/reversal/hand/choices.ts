// Narrows the legal moves for a card, one choice at a time.
import type { Card } from "../../../../games/reversal/cards.ts";
import {
  CHOICES,
  type Choice,
  type Play,
  type ReversalView,
} from "../../../../games/reversal/types.ts";
import type { Words } from "../words.ts";

/** A choice that has been made. Taking nothing with the black is a choice too. */
export type Answer = readonly [choice: Choice, value: Play[Choice]];

interface Narrowed {
  /** The plays that fit the answers. Once nothing is left to ask, there is one at most. */
  readonly plays: readonly Play[];
  readonly asking: Choice | undefined;
}

export function narrow(view: ReversalView, card: Card, answers: readonly Answer[]): Narrowed {
  const plays = view.moves
    .filter((move) => move.type === "play")
    .filter((play) => play.card === card)
    .filter((play) => answers.every(([choice, value]) => play[choice] === value));
  const asking = CHOICES.find(
    (choice) =>
      !answers.some(([answered]) => answered === choice) &&
      plays.some((play) => play[choice] !== undefined),
  );
  return { plays, asking };
}

export function optionsFor<C extends Choice>(
  plays: readonly Play[],
  choice: C,
): NonNullable<Play[C]>[] {
  return [...new Set(plays.flatMap((play) => play[choice] ?? []))] as NonNullable<Play[C]>[];
}

export function inWords([choice, value]: Answer, { text, terms }: Words): string {
  if (value === undefined) return text.play.takeNothing;
  const words = typeof value === "number" ? terms.name(value) : terms.card(value);
  return text.play.chosen[choice]({ name: words, card: words });
}
