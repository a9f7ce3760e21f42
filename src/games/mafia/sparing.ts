// Keeps the one person among bots in the game until they have played a day. No rule changes: the
// bots are only offered fewer of their legal moves. A move is judged by playing it on a copy of the
// game, so a further role needs nothing here.

import { diceFrom } from "../../engine/dice.ts";
import type { Seat } from "../../engine/game.ts";
import { at, isSame } from "../../engine/plain.ts";
import { apply } from "./apply.ts";
import { type BotView, hasADayEnded } from "./bots/learner.ts";
import type { NightPick } from "./events.ts";
import { objectionTo } from "./legal.ts";
import type { SeatMove } from "./moves.ts";
import {
  conceivablePicks,
  isFinal,
  isJoint,
  openPicks,
  pickFrom,
  powerBehind,
  targetsOf,
  usablePowers,
  watchOf,
} from "./night/picks.ts";
import type { MafiaView } from "./parts.ts";
import { powersOf, ROLES } from "./roles/index.ts";
import { halfOf, isAlive, isOfPack, livingPack, type MafiaState, roleOf } from "./state.ts";

/** What a move would do to the learner's first day. A bot is offered the least harmful. */
const HARM = { none: 0, endsTheGame: 1, killsTheLearner: 2 };

/** Only a power that names two has more moves, at a table too large for it to end the game. */
const MOST_TRIED = 100;

/** For the copies. The game's own dice are never asked, so no draw of theirs shifts or shows. */
const TRIAL_DICE = diceFrom("sparing");

export function sparing(view: MafiaView, learner: Seat, state: MafiaState): BotView {
  const seen = { ...view, learner };
  const { you, phase } = view;
  if (you === null || !isAlive(state, learner) || hasADayEnded(view.events)) return seen;
  if (phase === "last") return { ...seen, moves: gentlest(state, learner, view.moves) };
  if (phase !== "night") {
    // Either could end the day before the learner has spoken or voted.
    const moves = view.moves.filter(({ type }) => type !== "duel" && type !== "confess");
    return { ...seen, moves };
  }
  const moves = gentlest(state, learner, view.moves);
  if (mustPickAgain(state, you, moves)) {
    const { pick: _, ...unpicked } = at(view.players, you);
    const players = view.players.map((player, seat) => (seat === you ? unpicked : player));
    return { ...seen, moves, players };
  }
  return { ...seen, moves: mustWait(state, learner, you) ? [] : moves };
}

/** Never none of them, so that no step stalls. */
function gentlest<Move extends SeatMove>(
  state: MafiaState,
  learner: Seat,
  moves: readonly Move[],
): readonly Move[] {
  // A suspicion changes nothing.
  if (moves.length > MOST_TRIED || moves.every(({ type }) => type === "suspect")) return moves;
  const harms = moves.map((move) => harmOf(state, learner, move));
  const least = Math.min(...harms);
  return moves.filter((move, index) => harms[index] === least || follows(state, learner, move));
}

/** The pack must agree, so a learner who is of it is followed wherever they lead. */
function follows(state: MafiaState, learner: Seat, move: SeatMove): boolean {
  const lead = standingPick(state, learner);
  const pick = pickFrom(move, state.watch);
  if (!lead || !pick || state.stage.phase !== "night") return false;
  return isJoint(state, lead) && isJoint(state, pick) && lead.target === pick.target;
}

function harmOf(state: MafiaState, learner: Seat, move: SeatMove): number {
  const pick = state.stage.phase === "night" ? pickFrom(move, state.watch) : null;
  if (!pick) return harmAhead(apply(state, move, TRIAL_DICE).state, learner);
  if (isAimedAtTheLearner(state, learner, pick)) return HARM.killsTheLearner;
  // The rest of the pack will come round to it.
  const pickers = isJoint(state, pick) ? livingPack(state) : [pick.seat];
  const stays = (old: NightPick): boolean =>
    watchOf(old) !== state.watch || !pickers.includes(old.seat) || isFinal(state, old);
  const picks = [...state.picks.filter(stays), ...pickers.map((seat) => ({ ...pick, seat }))];
  return harmAhead({ ...state, picks }, learner);
}

/** Such a blow is ruled out even where a healer stands in its way, since they may yet move. */
function isAimedAtTheLearner(state: MafiaState, learner: Seat, pick: NightPick): boolean {
  const effect = powerBehind(state, pick)?.effect;
  const targets = targetsOf(pick);
  if (effect === "link") return targets.includes(learner) && !canSpareTwo(state, targets);
  const dear = state.lovers?.seats.includes(learner) ? state.lovers.seats : [learner];
  return (effect === "attack" || effect === "poison") && targets.some((it) => dear.includes(it));
}

/** Lovers die together. Others must be left to attack, and no power of the learner's may kill one. */
function canSpareTwo(state: MafiaState, lovers: readonly Seat[]): boolean {
  const others = state.living.filter((seat) => !lovers.includes(seat) && !isOfPack(state, seat));
  return (
    others.length > 2 && lovers.every((seat) => !ROLES[roleOf(state, seat)].diesIfInvestigated)
  );
}

/** Runs the clock on to the day's talk, with no further move from anyone. */
function harmAhead(state: MafiaState, learner: Seat): number {
  // A pack that has yet to pick is taken to spare everyone, as it does where it may pass.
  let ahead: MafiaState = { ...state, rules: { ...state.rules, prey: "anyone" } };
  while (isBeforeTheTalk(ahead)) ahead = apply(ahead, { type: "advance" }, TRIAL_DICE).state;
  if (!isAlive(ahead, learner)) return HARM.killsTheLearner;
  return halfOf(ahead.stage.phase) === "day" ? HARM.none : HARM.endsTheGame;
}

function isBeforeTheTalk({ stage }: MafiaState): boolean {
  return !["discuss", "speech", "showdown", "over"].includes(stage.phase);
}

function standingPick(state: MafiaState, seat: Seat): NightPick | undefined {
  return openPicks(state).find((pick) => pick.seat === seat);
}

/** A pick can turn harmful after it is made, as when the learner goes to guard its victim. */
function mustPickAgain(state: MafiaState, seat: Seat, moves: readonly SeatMove[]): boolean {
  const pick = changeablePick(state, seat);
  return pick !== undefined && !moves.some((move) => isSame(pickFrom(move, state.watch), pick));
}

function changeablePick(state: MafiaState, seat: Seat): NightPick | undefined {
  const pick = standingPick(state, seat);
  return pick && pick.act !== "suspect" && !isFinal(state, pick) ? pick : undefined;
}

/** Those who could pick again. Of the pack's plain cards that agree, one speaks for all. */
function repickers(state: MafiaState, bots: readonly Seat[]): Seat[] {
  const kinds = new Map<string, Seat>();
  for (const bot of bots) {
    const pick = changeablePick(state, bot);
    if (!pick) continue;
    kinds.set(isJoint(state, pick) ? `${roleOf(state, bot)}/${pick.target}` : `${bot}`, bot);
  }
  return [...kinds.values()];
}

/** The last answer closes a watch, so it is kept back while the others' picks may have to change. */
function mustWait(state: MafiaState, learner: Seat, seat: Seat): boolean {
  if (standingPick(state, seat)) return false;
  const bots = state.living.filter((other) => other !== learner);
  const guards = usablePowers(state, learner).some(({ effect }) => effect === "guard");
  if (guards && !standingPick(state, learner)) {
    // If a timer ran out on a pack that had not picked, their victim would be drawn by lot.
    const idlest =
      bots.find((bot) => powersOf(roleOf(state, bot)).length === 0) ??
      bots.find((bot) => !isOfPack(state, bot));
    return seat === idlest;
  }
  if (harmAhead(state, learner) === HARM.none) return false;
  return repickers(state, bots).some((bot) => {
    const moves = conceivablePicks(state, bot).filter((move) => !objectionTo(state, move));
    return mustPickAgain(state, bot, gentlest(state, learner, moves));
  });
}
