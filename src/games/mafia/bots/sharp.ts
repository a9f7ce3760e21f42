import type { Dice } from "../../../engine/dice.ts";
import { at } from "../../../engine/plain.ts";
import type { SeatMove } from "../moves.ts";
import type { MafiaView } from "../parts.ts";
import { candidTalk } from "./candour.ts";
import { defenceOf } from "./explain.ts";
import { deceitfulTalk } from "./lies.ts";
import { type Mind, mayMake, mindOf } from "./mind.ts";
import { nightMove } from "./night.ts";
import { handshake } from "./showdown.ts";
import { nomination, vote } from "./voting.ts";

/** Weighs who the mafia may be, says its piece, and then makes the step's move. */
export function sharpBot(view: MafiaView, dice: Dice): SeatMove | null {
  // A badge can be shown at any time of day, so it does not make this the bot's turn.
  if (view.you === null || view.moves.every(({ type }) => type === "show")) return null;
  const mind = mindOf(view, view.you, dice);
  return isRace(view) ? (stepMove(mind) ?? talk(mind)) : (talk(mind) ?? stepMove(mind));
}

/** M9, M20: the third nominee and the first handshake close the step, so a speech must wait. */
function isRace({ phase, rules }: MafiaView): boolean {
  return phase === "showdown" || (phase === "nominate" && rules.nominations === "three");
}

function talk(mind: Mind): SeatMove | null {
  if (mind.view.talkLeft === 0 && !mayMake(mind, "show")) return null;
  return (mind.role === "mafia" ? deceitfulTalk(mind) : candidTalk(mind)) ?? plea(mind);
}

/** Every nominee, whatever their role, pleads innocent and lets the jury vote first. */
function plea({ view, you: seat, history }: Mind): SeatMove | null {
  const { candidates, players, talkLeft } = view;
  const jury = history.living.length - candidates.length;
  if (history.open?.kind !== "ballot" || !candidates.includes(seat) || jury < 2) return null;
  if (talkLeft === 0 || at(players, seat).voted || history.open.spoken.has(seat)) return null;
  return { seat, type: "report", target: seat, side: "town" };
}

function stepMove(mind: Mind): SeatMove | null {
  const seat = mind.you;
  switch (mind.view.phase) {
    case "deal":
    case "discuss":
      return { seat, type: "ready" };
    case "night":
      return nightMove(mind);
    case "nominate":
      return nomination(mind);
    case "defence":
      return { seat, type: "defend", text: defenceOf(mind) };
    case "vote":
      return vote(mind);
    case "showdown":
      return handshake(mind);
    case "over":
      return null;
  }
}
