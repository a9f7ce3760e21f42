// How long a bot holds a move back, so that people have their say. It goes by public facts alone.

import type { Seat } from "../../engine/game.ts";
import { isAnswer } from "./bots/hearing.ts";
import { isOpenBallot, leadersOf, majorityOf, takesFirstThree, totalsOf } from "./day/count.ts";
import { votersIn } from "./day/votes.ts";
import { type MafiaMove, textOf } from "./moves.ts";
import { NOMINEES } from "./rules.ts";
import { isAlive, type MafiaState, type StageOf } from "./state.ts";

/** Time for a person to pick a name and type a reason. */
const LAST_PLACE_KEPT_MS = 25_000;
/** Time for people to have their say before a bot does something that may end the day. */
const TALK_KEPT_MS = 30_000;
/** Time to read one bot's line before the next, and the most that any line is kept waiting. */
const LINE_MS = 2500;
const LONGEST_QUEUE_MS = 25_000;
/** Time to read the votes against oneself, and to answer them. */
const LAST_VOTE_KEPT_MS = 15_000;

export function botWaitMs(state: MafiaState, move: MafiaMove, people: readonly Seat[]): number {
  const { stage, rules } = state;
  const living = people.filter((seat) => isAlive(state, seat));
  // One who plays alone keeps nobody waiting, and so is never hurried.
  const learner = people.length === 1 ? living[0] : undefined;
  const kept = (ms: number): number => (learner === undefined ? ms : Infinity);
  switch (stage.phase) {
    case "discuss": {
      // The talk is the game, so bots say that they have heard enough only after most people have.
      const ready = living.filter((seat) => stage.ready.includes(seat));
      if (living.length === 0 || ready.length >= majorityOf(living.length)) return 0;
      if (move.type === "ready") return Infinity;
      if (move.type === "duel" || move.type === "confess") return kept(TALK_KEPT_MS);
      if (learner === undefined || isAnswer(textOf(move).text)) return 0;
      return Math.min(LONGEST_QUEUE_MS, LINE_MS * (state.talked.length + state.accused.length));
    }
    case "nominate": {
      if (move.type !== "nominate" || !takesFirstThree(rules)) return 0;
      const { nominations } = stage;
      const isAwaited = living.some((seat) => nominations.every((made) => made.seat !== seat));
      return isAwaited && nominations.length === NOMINEES - 1 ? kept(LAST_PLACE_KEPT_MS) : 0;
    }
    case "vote":
      return learner !== undefined && condemns(state, stage, move, learner) ? LAST_VOTE_KEPT_MS : 0;
    case "showdown": {
      const isAwaited = learner !== undefined && stage.offers.every(({ seat }) => seat !== learner);
      return move.type === "shake" && isAwaited ? Infinity : 0;
    }
    default:
      return 0;
  }
}

/** Whether a vote would close an open ballot with this player ahead in it. */
function condemns(
  state: MafiaState,
  ballot: StageOf<"vote">,
  move: MafiaMove,
  player: Seat,
): boolean {
  if (move.type !== "vote" || !isOpenBallot(state.rules)) return false;
  const votes = [...ballot.votes.filter(({ seat }) => seat !== move.seat), move];
  if (votes.length < votersIn(state, ballot).length) return false;
  const targets = votes.map(({ target }) => target);
  return leadersOf(totalsOf(ballot.candidates, targets)).includes(player);
}
