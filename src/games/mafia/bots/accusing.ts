// C27: pointing a finger, and answering one. Where votes are hidden until the count, accusations
// are how a side agrees on its vote. Every role goes by the same steps, so they give nothing away.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { SeatMove } from "../moves.ts";
import { suspectOf } from "./appeal.ts";
import { accusationOf, answerOf } from "./explain.ts";
import { isAnswer, talkToday } from "./hearing.ts";
import type { Mind } from "./mind.ts";

/** How much guiltier than the run of the table someone must look to be named with no need. */
const STANDS_OUT = 1.5;
/** So many speak up with no case, so that a learner has something to answer. */
const OPENERS = 2;

/** Once in the day's talk: always where it is the only way to agree, and else when there is a case. */
export function accusation(mind: Mind): SeatMove | null {
  const { view, you: seat, history } = mind;
  if (view.accusationsLeft === 0 || history.accusations.choosers.includes(seat)) return null;
  const target = suspectOf(mind);
  if (target === undefined) return null;
  const { living } = history;
  const usual = living.reduce((sum, other) => sum + mind.suspicion(other), 0) / (living.length - 1);
  const hasCase = mind.suspicion(target) > STANDS_OUT * usual;
  const by = accuserOf(mind);
  const mustSpeak = view.rules.ballot !== "open" || view.phase === "speech" || by !== undefined;
  // A learner hears of a vote against them while there is time to answer it.
  const isOwed =
    view.learner !== undefined &&
    (target === view.learner || history.accusations.choosers.length < OPENERS);
  if (!hasCase && !mustSpeak && !isOwed) return null;
  const text =
    by !== undefined && pleadsInWords(mind)
      ? answerOf(mind, { by, isRepeated: false }, target)
      : accusationOf(mind, target);
  return { seat, type: "accuse", target, text };
}

/** A learner reads every line, so for them the plea and the accusation that follows are one. */
function pleadsInWords({ view, you, history }: Mind): boolean {
  const isToCome = !history.accusations.choosers.includes(you);
  return view.learner !== undefined && view.phase === "discuss" && isToCome;
}

/** The accused plead innocent, once a day. So does every nominee, who lets the jury vote first. */
export function plea(mind: Mind): SeatMove | null {
  const { view, you: seat } = mind;
  if (view.talkLeft === 0 || pleadsInWords(mind)) return null;
  // A speech carries its own answer.
  const pleads =
    view.phase === "discuss" ? accuserOf(mind) !== undefined && !hasPleaded(mind) : isOnTrial(mind);
  return pleads ? { seat, type: "report", target: seat, side: "town" } : null;
}

function accuserOf({ you, history }: Mind): Seat | undefined {
  return [...history.accusations.choices].findLast(([, target]) => target === you)?.[0];
}

/** Since it was last accused or, to spare a learner the repetition, at any time today. */
function hasPleaded({ view, you, history }: Mind): boolean {
  if (view.learner === undefined) return history.accusations.spoken.has(you);
  return talkToday(view.events).some(
    (said) => said.seat === you && (said.type !== "accused" || isAnswer(said.text)),
  );
}

function isOnTrial({ view: { candidates, players }, you, history }: Mind): boolean {
  const jury = history.living.length - candidates.length;
  if (history.open?.kind !== "ballot" || !candidates.includes(you) || jury < 2) return false;
  return !at(players, you).voted && !history.open.spoken.has(you);
}
