import type { Dice } from "../../../engine/dice.ts";
import type { SeatMove } from "../moves.ts";
import type { MafiaView } from "../parts.ts";
import { accusation, plea } from "./accusing.ts";
import { candidTalk } from "./candour.ts";
import { bequest, campaign, candidacy, electionVote, opening } from "./election.ts";
import { defenceOf, lastWordsOf, speechOf } from "./explain.ts";
import { deceitfulTalk } from "./lies.ts";
import { type Mind, mayMake, mindOf } from "./mind.ts";
import { nightMove } from "./night.ts";
import { isOptional } from "./random.ts";
import { handshake } from "./showdown.ts";
import { confession, duel, shot } from "./strikes.ts";
import { nomination, vote } from "./voting.ts";

/** Weighs who the mafia may be, says its piece, and then makes the step's move. */
export function sharpBot(view: MafiaView, dice: Dice): SeatMove | null {
  // Only some roles have a move out of turn, so a bot that spoke up then would give itself away.
  if (view.you === null || view.moves.every(isOptional)) return null;
  const mind = mindOf(view, view.you, dice);
  return isRace(view) ? (stepMove(mind) ?? talk(mind)) : (talk(mind) ?? stepMove(mind));
}

/** M9, M20: the third nominee and the first handshake close the step, so a speech must wait. */
function isRace({ phase, rules }: MafiaView): boolean {
  return phase === "showdown" || (phase === "nominate" && rules.nominations === "three");
}

function talk(mind: Mind): SeatMove | null {
  const { talkLeft, phase } = mind.view;
  // What a candidate has to tell is kept for the campaign, and a captain's for their own speech.
  if (phase === "stand" || mayMake(mind, "open")) return null;
  if (talkLeft === 0 && !mayMake(mind, "show")) return null;
  return (mind.goal === "town" ? candidTalk(mind) : deceitfulTalk(mind)) ?? plea(mind);
}

function stepMove(mind: Mind): SeatMove | null {
  const seat = mind.you;
  switch (mind.view.phase) {
    case "deal":
      return { seat, type: "ready" };
    case "night":
      return nightMove(mind);
    case "last":
      return shot(mind) ?? lastTurn(mind);
    case "bequeath":
      return bequest(mind);
    case "stand":
      return candidacy(mind);
    case "campaign":
      return campaign(mind);
    case "elect":
      return electionVote(mind);
    case "discuss":
      return dayMove(mind) ?? { seat, type: "ready" };
    case "speech":
      return opening(mind) ?? dayMove(mind) ?? { seat, type: "done", text: speechOf(mind) };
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

function dayMove(mind: Mind): SeatMove | null {
  return accusation(mind) ?? duel(mind) ?? confession(mind);
}

/** Without last words the turn is one silent move, as quick for a hunter as for anyone (C13). */
function lastTurn(mind: Mind): SeatMove {
  const { view, you: seat } = mind;
  return { seat, type: "done", ...(view.lastWords && { text: lastWordsOf(mind) }) };
}
