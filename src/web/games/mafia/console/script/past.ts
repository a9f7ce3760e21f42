// What a table with real cards has played before the console knows the deal. It ends at a night, in
// which the rest is learnt.

import type { Seat } from "../../../../../engine/game.ts";
import { at, range } from "../../../../../engine/plain.ts";
import { isPeaceful } from "../../../../../games/mafia/night/plan.ts";
import { mayBeVictim } from "../../../../../games/mafia/night/resolve.ts";
import { livingOf, seatsWhere } from "../../../../../games/mafia/reading.ts";
import { halfOf, isElection, isTurn } from "../../../../../games/mafia/state.ts";
import { amended, type Leaving, oneOf, rehearsed, type Script } from "./cue.ts";
import { winnerCue } from "./election.ts";
import { firstLynched, firstVictim, meetingAloud } from "./first-out.ts";
import { type Guess, guessView, unseenCards, withCards, withMoves } from "./guess.ts";
import { newsCue } from "./news.ts";
import type { Prompter } from "./prompter.ts";
import { turnScript } from "./turns.ts";

export interface Past {
  readonly guess: Guess;
  /** Chosen in a night that is still going on. */
  readonly victim?: Seat;
}

/** The device speaks until somebody is out, and then asks them what they held. */
export function* firstOut(prompter: Prompter, dealt: Guess): Script<Past> {
  let guess = dealt;
  const opening = guessView(guess);
  const hasDay = opening.phase !== "night" || isPeaceful(opening);
  if (hasDay) yield* meetingAloud(prompter, opening);
  for (let view = opening; view.phase !== "night" || isPeaceful(view); view = guessView(guess)) {
    if (halfOf(view.phase) === null) return { guess };
    if (view.phase === "night") {
      // With no narrator, nobody can be woken to use a power.
      guess = withMoves(guess, { type: "advance" });
      continue;
    }
    guess = yield* elected(prompter, guess);
    const target = yield* firstLynched(prompter, guessView(guess));
    if (target !== null) guess = yield* askCard(prompter, guess, target, false);
    guess = yield* turnsTaken(prompter, withMoves(guess, { type: "verdict", target }));
    // C18: one who is spared plays on, and the device goes on calling.
    if (target !== null && !isAlive(guess, target)) return { guess };
  }
  const victim = yield* firstVictim(prompter, guessView(guess), !hasDay);
  return { guess: yield* askCard(prompter, guess, victim, true), victim };
}

/** A first victim has seen every card, and so is out even if theirs would have saved them. */
export function withoutVictim(guess: Guess, victim: Seat | undefined): Guess {
  if (victim === undefined || !isAlive(guess, victim) || guessView(guess).result) return guess;
  return withMoves(guess, { type: "remove", target: victim });
}

/** A game that began without the console. */
export function* alreadyOut(prompter: Prompter, dealt: Guess): Script<Past> {
  const { text } = prompter;
  const seats = range(dealt.table.players.length);
  const outs = yield {
    id: "cards/out",
    time: "parlour",
    title: text.cards.whoIsOut,
    aside: text.cards.tapOut,
    ask: { type: "seats", seats, least: 1, most: seats.length - 2 },
  };
  let guess = dealt;
  for (const target of outs) {
    guess = yield* askCard(prompter, guess, target, false);
    if (target === outs.at(-1) && guessView(guess).phase === "discuss") {
      guess = withMoves(guess, { type: "verdict", target });
      while (isTurn(guessView(guess).phase)) guess = withMoves(guess, { type: "advance" });
    }
    guess = withoutVictim(guess, target);
  }
  guess = yield* elected(prompter, guess);
  const isDay = halfOf(guessView(guess).phase) === "day";
  return { guess: isDay ? withMoves(guess, { type: "verdict", target: null }) : guess };
}

export interface TakenOut {
  readonly guess: Guess;
  readonly gone: readonly Seat[];
  /** The way to take out one more. */
  readonly leaving: Leaving;
}

/** Those whom the narrator has taken out at one point of the script, which `key` names. */
export function* takenOut(prompter: Prompter, past: Past, key: string): Script<TakenOut> {
  const gone: Seat[] = [];
  let { guess } = past;
  for (;;) {
    const id = `cards/gone/${key}/${gone.length}`;
    const before = guessView(guess);
    const seats = before.result ? [] : livingOf(before).filter((seat) => seat !== past.victim);
    if (!prompter.notes?.[id]) return { guess, gone, leaving: { id, seats } };
    // It has its answer already, and is a cue so that undo can take it back.
    const title = prompter.text.players.remove;
    const seat = at(yield { id, time: "parlour", title, ask: oneOf(seats) }, 0);
    gone.push(seat);
    guess = withoutVictim(yield* askCard(prompter, guess, seat, false), seat);
    const view = guessView(guess);
    const index = view.events.findLastIndex(({ type }) => type === "removed");
    yield newsCue(prompter, view, { event: at(view.events, index), index, isPast: false }, true);
  }
}

/**
 * Lets a player be taken out during a script, until it asks for a card. A card is noted by its
 * place among the unseen ones, which a removal before it would shift.
 */
export function withLeaving<Result>(script: Script<Result>, leaving: Leaving): Script<Result> {
  let hasAsked = false;
  return amended(script, (cue) => {
    hasAsked ||= cue.ask.type === "role";
    return hasAsked ? cue : { ...cue, leaving };
  });
}

function isAlive(guess: Guess, seat: Seat): boolean {
  return livingOf(guessView(guess)).includes(seat);
}

/** The table has held its election without the console. */
function* elected(prompter: Prompter, guess: Guess): Script<Guess> {
  const view = guessView(guess);
  if (!isElection(view.phase)) return guess;
  const aside = prompter.text.firstOut.elect;
  const [target = null] = yield {
    id: "cards/captain",
    time: "day",
    aside,
    ...winnerCue(prompter, view),
  };
  return withMoves(guess, { type: "appoint", target });
}

/** Last words, shots and a new captain. Whoever is shot shows the new narrator their card. */
function* turnsTaken(prompter: Prompter, lynched: Guess): Script<Guess> {
  let guess = lynched;
  for (let view = guessView(guess); isTurn(view.phase); view = guessView(guess)) {
    guess = withMoves(guess, ...(yield* rehearsed(turnScript(prompter, view))));
    for (const seat of seatsWhere(guessView(guess), ({ alive }) => !alive)) {
      guess = yield* askCard(prompter, guess, seat, false);
    }
  }
  return guess;
}

function* askCard(
  { text, who }: Prompter,
  guess: Guess,
  seat: Seat,
  wasAttacked: boolean,
): Script<Guess> {
  if (guess.known.has(seat)) return guess;

  const roles = [...new Set(unseenCards(guess))].filter(
    (role) => !wasAttacked || mayBeVictim(guess.table.rules, role),
  );
  const [index = 0] = yield {
    id: `cards/card/${seat}`,
    time: wasAttacked ? "night" : "dusk",
    title: text.cards.whichCard({ name: who(seat) }),
    aside: text.cards.keepHidden,
    ask: { type: "role", roles },
  };
  return withCards(guess, [seat], at(roles, index));
}
