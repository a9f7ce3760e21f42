// C27: pointing a finger, and answering one. Where votes are hidden until the count, accusations
// are how a side agrees on its vote. Every role goes by the same steps, so they give nothing away.
import { at } from "../../../engine/plain.ts";
import type { SeatMove } from "../moves.ts";
import { suspectOf } from "./appeal.ts";
import { accusationOf } from "./explain.ts";
import type { Mind } from "./mind.ts";

/** How much guiltier than the run of the table someone must look to be named with no need. */
const STANDS_OUT = 1.5;

/** Once in the day's talk: always where it is the only way to agree, and else when there is a case. */
export function accusation(mind: Mind): SeatMove | null {
  const { view, you: seat, history } = mind;
  if (view.accusationsLeft === 0 || history.accusations.choosers.includes(seat)) return null;
  const target = suspectOf(mind);
  if (target === undefined) return null;
  const { living } = history;
  const usual = living.reduce((sum, other) => sum + mind.suspicion(other), 0) / (living.length - 1);
  const hasCase = mind.suspicion(target) > STANDS_OUT * usual;
  const mustSpeak = view.rules.ballot !== "open" || view.phase === "speech" || isAccused(mind);
  if (!hasCase && !mustSpeak) return null;
  // In a speech, the reason comes with the speech.
  const reason = view.phase === "speech" ? null : { text: accusationOf(mind, target) };
  return { seat, type: "accuse", target, ...reason };
}

/** The accused plead innocent, once a day. So does every nominee, who lets the jury vote first. */
export function plea(mind: Mind): SeatMove | null {
  const { view, you: seat, history } = mind;
  if (view.talkLeft === 0) return null;
  // A speech carries its own answer.
  const pleads =
    view.phase === "discuss"
      ? isAccused(mind) && !history.accusations.spoken.has(seat)
      : isOnTrial(mind);
  return pleads ? { seat, type: "report", target: seat, side: "town" } : null;
}

function isAccused({ you, history }: Mind): boolean {
  return [...history.accusations.choices.values()].includes(you);
}

function isOnTrial({ view: { candidates, players }, you, history }: Mind): boolean {
  const jury = history.living.length - candidates.length;
  if (history.open?.kind !== "ballot" || !candidates.includes(you) || jury < 2) return false;
  return !at(players, you).voted && !history.open.spoken.has(you);
}
