// A match is a seed and a list of moves; all else is derived. It is a value: playing a move gives
// a new one, so a server can store the move before anybody is shown it.
import { type Dice, diceFrom } from "./dice.ts";
import { isSeat, malformed } from "./fields.ts";
import {
  type BaseMove,
  type Game,
  hears,
  type Parts,
  type Seat,
  type Told,
  type View,
  type Viewer,
} from "./game.ts";
import { at, copy, isObject } from "./plain.ts";
import { refusal } from "./refusal.ts";

/** All that fixes a match before its first move. */
export interface Opening<P extends Parts = Parts> {
  readonly revision: number;
  readonly rules: P["rules"];
  readonly players: readonly string[];
  readonly seed: string;
  readonly deal?: unknown;
}

/** A move and what it told, chained to those before it, so that playing copies no list. */
export interface Played<P extends Parts = Parts> {
  readonly previous: Played<P> | null;
  /** How many moves have been played, this one included. */
  readonly count: number;
  readonly move: P["move"] | null;
  readonly told: readonly Told<P["event"]>[];
  /** The state after it, kept at the deal and now and then, for an undo to start from. */
  readonly state: P["state"] | undefined;
}

/** More states would cost memory in every room, and fewer would slow each undo. */
const KEEP_STATE_EVERY = 32;

export interface MatchState<P extends Parts = Parts> {
  readonly game: Game<P>;
  readonly opening: Opening<P>;
  readonly dice: Dice;
  /** Starts every `step`. A room gives a new one to each match and undo, so old moves go stale. */
  readonly era: string;
  readonly state: P["state"];
  readonly last: Played<P>;
}

export function openMatch<P extends Parts>(
  game: Game<P>,
  opening: Opening<P>,
  era = "",
): MatchState<P> {
  const { rules, players, seed, deal, revision } = opening;
  if (!isNames(players)) throw refusal("bad-rules", { type: "players-shape" });
  if (typeof seed !== "string") throw refusal("bad-rules", { type: "seed-shape" });
  const dice = diceFrom(seed);
  const names = [...players];
  const { state, told } = game.setup({ rules, players: names, deal, revision }, dice);
  return {
    game,
    opening: {
      revision,
      rules,
      players: names,
      seed,
      ...(deal !== undefined && { deal: copy(deal) }),
    },
    dice,
    era,
    state,
    last: { previous: null, count: 0, move: null, told, state },
  };
}

function isNames(players: unknown): boolean {
  return Array.isArray(players) && Array.from(players).every((name) => typeof name === "string");
}

/** Checks an unchecked move and plays it, or throws a refusal. */
export function playMove<P extends Parts>(match: MatchState<P>, input: unknown): MatchState<P> {
  const { game, opening, dice, era, last } = match;
  if (!isObject(input)) throw malformed(null);
  const move = game.parseMove(input, opening.players.length);
  if (input.step !== undefined) checkStep(match, move, input.step);
  if (game.result(match.state)) throw refusal("illegal-move", { type: "match-over" });
  const { state, told } = game.apply(match.state, move, dice);
  const count = last.count + 1;
  const kept = count % KEEP_STATE_EVERY === 0 ? state : undefined;
  // A list that was built by pushing has space for sixteen more, and this one is kept.
  const played = { previous: last, count, move, told: told.slice(), state: kept };
  return { game, opening, dice, era, state, last: played };
}

function checkStep<P extends Parts>(match: MatchState<P>, move: BaseMove, step: unknown): void {
  if (typeof step !== "string") throw malformed("step");
  if (step === stepOf(match, move.seat ?? null)) return;
  // A table move may name any seat's step, as a playing host's does, whichever table theirs is.
  const seats = move.seat === undefined ? match.opening.players : [];
  if (seats.some((_, seat) => step === stepOf(match, seat))) return;
  throw refusal("stale-move", { type: "step-passed" });
}

export function stepOf<P extends Parts>(match: MatchState<P>, seat: Seat | null): string {
  return match.era + match.game.step(match.state, seat);
}

export function checkViewer<P extends Parts>(match: MatchState<P>, seat: unknown): Seat | null {
  const seats = match.opening.players.length;
  if (seat === undefined || seat === null) return null;
  if (!isSeat(seat, seats)) throw refusal("not-allowed", { type: "no-such-seat", seats });
  return seat;
}

/** A viewer's view. A caller that already has their events or moves hands them in. */
export function viewOf<P extends Parts>(
  match: MatchState<P>,
  viewer: Viewer,
  events: readonly P["event"][] = eventsOf(match, viewer),
  moves: readonly P["move"][] = movesFor(match, viewer),
): View<P> {
  const you = typeof viewer === "number" ? viewer : null;
  // Filled in place, since a server does this for every viewer at every move.
  const view = match.game.scene(match.state, viewer) as Record<keyof View, unknown>;
  view.you = you;
  view.step = stepOf(match, you);
  view.moves = moves;
  view.events = events;
  return view as View<P>;
}

/** A narrator may move for every seat. */
function movesFor<P extends Parts>(match: MatchState<P>, viewer: Viewer): P["move"][] {
  if (viewer === null) return [];
  if (viewer === "narrator")
    return match.opening.players.flatMap((_, seat) => movesFor(match, seat));
  const step = stepOf(match, viewer);
  const moves = match.game.moves(match.state, viewer);
  // Stamped in place, since a server does this for every viewer at most moves.
  for (const move of moves) (move as { step?: string }).step = step;
  return moves;
}

/** What a viewer has witnessed, or only what they have since `since`. */
export function eventsOf<P extends Parts>(
  match: Pick<MatchState<P>, "last">,
  viewer: Viewer,
  since: Played<P> | null = null,
): P["event"][] {
  const events: P["event"][] = [];
  // Newest first, as the chain runs.
  for (
    let played: Played<P> | null = match.last;
    played && played !== since;
    played = played.previous
  ) {
    for (let index = played.told.length - 1; index >= 0; index--) {
      const { to, event } = at(played.told, index);
      if (hears(to, viewer)) events.push(event);
    }
  }
  return events.reverse();
}

/** The last move that two lines of play have in common, or null if they are of different deals. */
export function lastShared<P extends Parts>(one: Played<P>, other: Played<P>): Played<P> | null {
  let a: Played<P> | null = one;
  let b: Played<P> | null = other;
  while (a && b && a !== b) {
    if (a.count > b.count) a = a.previous;
    else b = b.previous;
  }
  return a === b ? a : null;
}

export function movesOf<P extends Parts>(match: MatchState<P>): P["move"][] {
  const moves: P["move"][] = [];
  for (let played: Played<P> | null = match.last; played?.move; played = played.previous) {
    moves.push(played.move);
  }
  return moves.reverse();
}

/** The same match after only its first `count` moves, whose links it shares. */
export function rewind<P extends Parts>(
  match: MatchState<P>,
  count: number,
  era: string,
): MatchState<P> {
  const { game, opening, dice } = match;
  let { last } = match;
  while (last.count > count && last.previous) last = last.previous;
  const stateAfter = ({ state, previous, move }: Played<P>): P["state"] =>
    state === undefined && previous && move
      ? game.apply(stateAfter(previous), move, dice).state
      : state;
  return { game, opening, dice, era, state: stateAfter(last), last };
}
