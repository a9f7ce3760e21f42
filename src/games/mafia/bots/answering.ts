// What a bot says back to a person. Only an accusation can carry words at any time of day (C27), so
// an answer is one: why it is not this bot, and who it is instead. Every role answers alike.
import { at } from "../../../engine/plain.ts";
import type { SeatMove } from "../moves.ts";
import { appealTo, suspectOf } from "./appeal.ts";
import { answerOf, replyOf } from "./explain.ts";
import { type Challenge, talkToday } from "./hearing.ts";
import { reportersOf } from "./history.ts";
import type { Mind } from "./mind.ts";

/** More voices than this at once are a din. The rest say what they think with their votes. */
const MOST_REPLIES = 3;
const WORTH_SAYING = 0.03;

/** At once, whoever has the floor, and though it has said that it is ready. */
export function answer(mind: Mind, challenge: Challenge): SeatMove | null {
  const { view, you: seat } = mind;
  if (challenge.isAnswered || !mind.history.living.includes(seat)) return null;
  const target = suspectOf(mind);
  if (target !== undefined && view.accusationsLeft > 0) {
    return { seat, type: "accuse", target, text: answerOf(mind, challenge, target) };
  }
  return view.talkLeft > 0 ? { seat, type: "report", target: seat, side: "town" } : null;
}

/** Says what the learner's last word has done to its mind. It keeps an accusation for an answer. */
export function reply(mind: Mind): SeatMove | null {
  const { view, you: seat, history } = mind;
  const { learner } = view;
  if (learner === undefined || view.phase !== "discuss" || view.accusationsLeft < 2) return null;
  const talk = talkToday(view.events);
  const heard = talk.findLastIndex((said) => said.seat === learner);
  const replies = talk.slice(heard + 1).filter((said) => said.type === "accused");
  if (heard < 0 || replies.length >= MOST_REPLIES) return null;
  // Whoever has just been accused speaks first.
  const last = at(talk, heard);
  if (last.type === "accused" && replies.every((said) => said.seat !== last.target)) return null;
  const target = suspectOf(mind);
  if (target === undefined || replies.some((said) => said.seat === seat)) return null;

  const before = talk.filter((said) => said.type === "accused").findLast((it) => it.seat === seat);
  const saying = (type: Parameters<typeof replyOf>[1]): SeatMove => ({
    seat,
    type: "accuse",
    target,
    text: replyOf(mind, type, learner, target),
  });
  const agrees =
    history.accusations.choices.get(learner) === target ||
    reportersOf(history, target, "mafia").includes(learner);
  if (!before) return agrees ? saying(null) : null;
  const appeal = appealTo(mind);
  if (appeal(target) - appeal(before.target) > WORTH_SAYING) {
    if (before.target === learner) return saying("persuaded");
    return agrees ? saying("swayed") : null;
  }
  const isFirst = replies.every((said) => said.target !== learner);
  return before.target === learner && target === learner && isFirst ? saying("unmoved") : null;
}
