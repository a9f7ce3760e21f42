// What the bots of a finished game thought. A bot is a function of its seed and its view, so to
// replay the game and weigh the same view again gives the very beliefs that it acted on.
import { botSeed, diceFrom } from "../../../engine/dice.ts";
import type { Seat } from "../../../engine/game.ts";
import { type MatchState, playMove, viewOf } from "../../../engine/match.ts";
import { at } from "../../../engine/plain.ts";
import { type MafiaMove, textOf } from "../moves.ts";
import type { MafiaParts } from "../parts.ts";
import type { RoleId } from "../rules.ts";
import { type Ground, groundsOf } from "./grounds.ts";
import { endsADay } from "./learner.ts";
import { type Mind, mindOf } from "./mind.ts";
import { isBotTalk } from "./reasons.ts";
import type { Goal } from "./traits.ts";

type Match = MatchState<MafiaParts>;

/** A day, at the moment before it was settled. */
export interface Day {
  readonly round: number;
  readonly match: Match;
  /** The move that settled it. */
  readonly last: MafiaMove;
  /** The living who had given a bot's reasons by then. A bot that moves by lot has no thoughts. */
  readonly bots: readonly Seat[];
}

export interface Opinion {
  readonly seat: Seat;
  /** That the town had to be rid of them. */
  readonly chance: number;
  readonly grounds: readonly Ground[];
}

export interface Thought {
  readonly seat: Seat;
  readonly goal: Goal;
  /** Null for one of the pack, who had no need to guess, and where nobody is asked about. */
  readonly ofSubject: Opinion | null;
  /** The likeliest first. Empty where nobody stood out, and for one of the pack. */
  readonly suspects: readonly Opinion[];
  /** Whom it voted for or, where that stays secret, accused. */
  readonly target: Seat | null;
  /** The card that it claimed and did not hold. */
  readonly lie: RoleId | null;
}

/** How far above the run of the table a suspect stands. */
const STANDS_OUT = 0.04;
const MOST_SUSPECTS = 2;

export function daysOf(opened: Match, moves: readonly MafiaMove[]): Day[] {
  const days: Day[] = [];
  const speakers = new Set<Seat | undefined>();
  let match = opened;
  for (const move of moves) {
    const next = playMove(match, move);
    if (isBotTalk(textOf(move).text)) speakers.add(move.seat);
    const bots = match.state.living.filter((seat) => speakers.has(seat));
    if (bots.length > 0 && next.last.told.some(({ event }) => endsADay(event))) {
      days.push({ round: match.state.round, match, last: move, bots });
    }
    match = next;
  }
  return days;
}

/** `subject` is a player of whom its opinion is wanted, whether or not they stood out. */
export function thoughtOf(day: Day, seat: Seat, subject: Seat | null): Thought {
  const { match } = day;
  const mind = mindOf(viewOf(match, seat), seat, diceFrom(botSeed(match.opening.seed, seat)));
  const { goal, role, history } = mind;
  const { pose } = at(history.stories, seat);
  const open = {
    seat,
    goal,
    target: targetOf(day, mind),
    lie: goal === "town" || pose === role ? null : pose,
  };
  if (goal === "pack") return { ...open, ofSubject: null, suspects: [] };

  const chances = mind.suppose(history, mind.knowledge());
  const grounds = groundsOf(mind);
  const opinionOf = (other: Seat): Opinion => ({
    seat: other,
    chance: at(chances, other),
    grounds: grounds(other),
  });
  const others = history.living.filter((other) => other !== seat).map(opinionOf);
  const usual = others.reduce((sum, { chance }) => sum + chance, 0) / others.length;
  const suspects = others
    .filter(({ chance }) => chance > usual + STANDS_OUT)
    .sort((a, b) => b.chance - a.chance)
    .slice(0, MOST_SUSPECTS);
  return { ...open, ofSubject: others.find((it) => it.seat === subject) ?? null, suspects };
}

function targetOf({ last }: Day, { view, you, history }: Mind): Seat | null {
  const vote = last.seat === you && last.type === "vote" ? last.target : at(view.players, you).vote;
  const accused = history.accusations.choices.get(you);
  return (view.rules.ballot === "secret" ? accused : (vote ?? accused)) ?? null;
}
