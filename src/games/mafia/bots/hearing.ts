// What people have said today, to a bot and for themselves. All of it is public.
import type { Seat } from "../../../engine/game.ts";
import type { EventOf, MafiaEvent } from "../events.ts";
import { type BotView, hasADayEnded } from "./learner.ts";
import { isBotTalk, openingOf } from "./reasons.ts";

export type Talk = EventOf<"accused" | "claimed" | "reported" | "showed">;

// How much guiltier than the next suspect a learner must look, where certain guilt is 1.
const ON_THE_FIRST_DAY = 0.15;
const FOR_AN_ANSWER = 0.1;

export function talkToday(events: readonly MafiaEvent[]): Talk[] {
  const nightfall = events.findLastIndex(({ type }) => type === "night-fell");
  return events.slice(nightfall + 1).filter(isTalk);
}

export function isTalk(event: MafiaEvent): event is Talk {
  const { type } = event;
  return type === "accused" || type === "claimed" || type === "reported" || type === "showed";
}

/** Whether it calls this seat guilty. */
export function isAgainst(talk: Talk, seat: Seat): boolean {
  if (talk.type === "accused") return talk.target === seat;
  return talk.type === "reported" && talk.target === seat && talk.side !== "town";
}

export function isPlea(talk: Talk): boolean {
  return talk.type === "reported" && talk.target === talk.seat;
}

/** Whether a bot's words begin by answering somebody. */
export function isAnswer(text: string | undefined): boolean {
  const type = openingOf(text)?.type;
  return type === "not-me" || type === "said-already";
}

/** What a move's words say against their target: of a bot's answer, all but its defence. */
export function chargeIn(text: string): string {
  if (!isAnswer(text)) return text;
  const tokens = text.split(" ");
  const charge = tokens.findIndex((token) => {
    const type = openingOf(token)?.type;
    return type === "pointing-at" || type === "you-then";
  });
  return tokens.slice(Math.max(0, charge)).join(" ");
}

export interface Challenge {
  /** The last person to have called this bot guilty. */
  readonly by: Seat;
  readonly isAnswered: boolean;
  /** Whether the bot had answered the same person before. */
  readonly isRepeated: boolean;
}

/** A bot always gives its reason as a token, so whoever accuses without one is a person. */
export function challengeTo({ events, you, learner }: BotView): Challenge | null {
  const talk = talkToday(events);
  const people = new Set(
    talk.filter((it) => it.type === "accused" && !isBotTalk(it.text)).map(({ seat }) => seat),
  );
  const isPerson = (seat: Seat): boolean => seat === learner || people.has(seat);
  let challenge: Challenge | null = null;
  const answered = new Set<Seat>();
  for (const said of talk) {
    if (said.seat !== you) {
      if (you === null || !isAgainst(said, you) || !isPerson(said.seat)) continue;
      challenge = { by: said.seat, isAnswered: false, isRepeated: answered.has(said.seat) };
    } else if (challenge && (isPlea(said) || (said.type === "accused" && isAnswer(said.text)))) {
      answered.add(challenge.by);
      challenge = { by: challenge.by, isRepeated: challenge.isRepeated, isAnswered: true };
    }
  }
  return challenge;
}

/** The benefit of the doubt: a learner is not voted out on a first day's hunch, and is heard out. */
export function doubtFor({ events, learner }: BotView): number {
  if (learner === undefined) return 0;
  const talk = talkToday(events);
  const accused = talk.findIndex((said) => isAgainst(said, learner));
  const hasAnswered = talk.some(
    (said, index) => said.seat === learner && (isPlea(said) || (accused >= 0 && index > accused)),
  );
  return (hasADayEnded(events) ? 0 : ON_THE_FIRST_DAY) + (hasAnswered ? FOR_AN_ANSWER : 0);
}
