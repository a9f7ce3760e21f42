// The yardstick for a vote or a nomination: what an innocent who knew nothing might have chosen.
import type { Seat } from "../../../../engine/game.ts";
import type { Poll } from "../history.ts";

export interface Choice {
  readonly poll: Poll;
  readonly seat: Seat;
  readonly target: Seat;
  /** How likely such an innocent was to choose each seat; 0 for one that was not an option. */
  readonly usual: readonly number[];
  readonly options: number;
  /** The chance that this choice was made afresh, and is not the day's last one over again. */
  readonly fresh: number;
}

/** How far the rest of the table's choices are a guide to an innocent's. */
const CONSENSUS = 0.6;

const FRESH: Readonly<Record<Poll["kind"], number>> = {
  accusation: 0.8,
  nomination: 0.8,
  ballot: 0.9,
  revote: 0.3,
};

/**
 * Only the latest polls are read, or a table that tied on purpose could make a thought as long as it
 * liked. Forty players who vote once a day make fewer choices than this in a whole game.
 */
const MOST_CHOICES = 800;
/** This also keeps the product of one seat's likelihoods within what a number can hold. */
const MOST_POLLS = 100;

function latestOf(polls: readonly Poll[]): Poll[] {
  const latest: Poll[] = [];
  let choices = 0;
  for (const poll of polls.slice(-MOST_POLLS).reverse()) {
    choices += poll.choices.size;
    if (choices > MOST_CHOICES) break;
    latest.push(poll);
  }
  return latest.reverse();
}

export function choicesIn(polls: readonly Poll[], seats: number): Choice[] {
  const choices: Choice[] = [];
  for (const poll of latestOf(polls)) {
    const counts = Array<number>(seats).fill(0);
    for (const target of poll.choices.values()) counts[target] = (counts[target] ?? 0) + 1;
    for (const [seat, target] of poll.choices) {
      const options = poll.options.length - (poll.options.includes(seat) ? 1 : 0);
      if (options < 2) continue;
      const others = poll.choices.size - 1 - (counts[seat] ?? 0);
      // A few choices say less of the table's mind than many.
      const each = CONSENSUS / (others + 1);
      const floor = (1 - each * others) / options;
      const usual = Array<number>(seats).fill(0);
      for (const option of poll.options) {
        const backers = (counts[option] ?? 0) - (option === target ? 1 : 0);
        if (option !== seat) usual[option] = floor + each * backers;
      }
      choices.push({ poll, seat, target, usual, options, fresh: FRESH[poll.kind] });
    }
  }
  return choices;
}

/** A likelihood ratio, softened by the chance that the choice says nothing new. */
export function softened(ratio: number, { fresh }: Choice): number {
  return 1 + fresh * (ratio - 1);
}
