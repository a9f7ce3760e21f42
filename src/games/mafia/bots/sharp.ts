import type { Dice } from "../../../engine/dice.ts";
import type { SeatMove } from "../moves.ts";
import { accusation, plea } from "./accusing.ts";
import { answer, reply } from "./answering.ts";
import { bequest, campaign, candidacy, electionVote, opening } from "./election.ts";
import { defenceOf, lastWordsOf, speechOf } from "./explain.ts";
import { challengeTo } from "./hearing.ts";
import type { BotView } from "./learner.ts";
import { deceitfulTalk } from "./lies.ts";
import { type Mind, mayMake, mindOf } from "./mind.ts";
import { nightMove } from "./night.ts";
import { isOptional } from "./random.ts";
import { handshake } from "./showdown.ts";
import { isCornered } from "./stakes.ts";
import { confession, duel, shot } from "./strikes.ts";
import { townTalk } from "./town-talk.ts";
import { nomination, vote } from "./voting.ts";

/** Weighs who the mafia may be, says its piece, and then makes the step's move. */
export function sharpBot(view: BotView, dice: Dice): SeatMove | null {
  // Only some roles have a move out of turn, so a bot that spoke up unasked would give itself away.
  const isInTurn = !view.moves.every(isOptional);
  const challenge = challengeTo(view);
  if (view.you === null || (!isInTurn && !challenge)) return null;
  const mind = mindOf(view, view.you, dice);
  const answered = challenge && answer(mind, challenge);
  if (answered) return answered;
  if (!isInTurn) return isCornered(mind) ? talk(mind) : null;
  return isRace(view) ? (stepMove(mind) ?? talk(mind)) : (talk(mind) ?? stepMove(mind));
}

/** M9, M20: the third nominee and the first handshake close the step, so a speech must wait. */
function isRace({ phase, rules }: BotView): boolean {
  return phase === "showdown" || (phase === "nominate" && rules.nominations === "three");
}

function talk(mind: Mind): SeatMove | null {
  const { talkLeft, phase } = mind.view;
  // What a candidate has to tell is kept for the campaign, and a captain's for their own speech.
  if (phase === "stand" || mayMake(mind, "open")) return null;
  if (talkLeft === 0 && !mayMake(mind, "show")) return null;
  return (mind.goal === "town" ? townTalk(mind) : deceitfulTalk(mind)) ?? plea(mind);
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
  return reply(mind) ?? accusation(mind) ?? duel(mind) ?? confession(mind);
}

/** Without last words the turn is one silent move, as quick for a hunter as for anyone (C13). */
function lastTurn(mind: Mind): SeatMove {
  const { view, you: seat } = mind;
  return { seat, type: "done", ...(view.lastWords && { text: lastWordsOf(mind) }) };
}
