// What has been said at the table, and to whom. All of it is public.

import type { Seat } from "../../../../engine/game.ts";
import { isAgainst, isAnswer, isTalk } from "../../../../games/mafia/bots/hearing.ts";
import { isBotTalk } from "../../../../games/mafia/bots/reasons.ts";
import { namesVoters } from "../../../../games/mafia/day/count.ts";
import type { EventOf, MafiaEvent } from "../../../../games/mafia/events.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { since } from "../../../../games/mafia/reading.ts";
import { isRunoff, latestCount, votersFor } from "../ballot.ts";

export type Said = EventOf<
  "claimed" | "reported" | "accused" | "showed" | "withdrew" | "spoke" | "voted" | "defended"
>;

export interface Remark {
  /** Its place among the view's events. */
  readonly index: number;
  readonly event: Said;
}

/** What has been said or proved since the last nightfall, in order. */
export function remarksOf(view: MafiaView): Remark[] {
  const nightfall = view.events.findLastIndex(({ type }) => type === "night-fell");
  const remarks = view.events.flatMap((event, index) =>
    index > nightfall && isSaid(view, event) ? [{ index, event }] : [],
  );
  return remarks.filter(({ event }, place) => !isRetold(event, remarks[place + 1]?.event));
}

function isSaid(view: MafiaView, event: MafiaEvent): event is Said {
  switch (event.type) {
    case "claimed":
    case "reported":
    case "accused":
    case "showed":
    case "withdrew":
      return true;
    case "spoke":
    case "voted":
      return Boolean(event.text);
    case "defended":
      // A nominee's words stand under their name.
      return Boolean(event.text) && isRunoff(view);
    default:
      return false;
  }
}

/** A bot's speech ends with the accusation that it has just made. */
function isRetold(event: Said, next: Said | undefined): boolean {
  if (event.type !== "accused" || !isBotTalk(event.text) || isAnswer(event.text)) return false;
  return next?.type === "spoke" && next.phase === "speech" && next.seat === event.seat;
}

/** Those who have turned on the viewer today, for the first time since the viewer last spoke. */
export function unansweredOf(view: MafiaView): Seat[] {
  const { you } = view;
  const heard = new Set<Seat>();
  let unanswered: Seat[] = [];
  let isTrial = false;
  for (const event of since(view, "night-fell")) {
    // A vote in an election is no accusation.
    if (event.type === "ballot-opened") isTrial = true;
    if (you === null || !(isTalk(event) || event.type === "voted")) continue;
    const isCharge = isTalk(event) ? isAgainst(event, you) : isTrial && event.target === you;
    if (event.seat === you) {
      if (isTalk(event)) unanswered = [];
    } else if (isCharge && !heard.has(event.seat)) {
      heard.add(event.seat);
      unanswered.push(event.seat);
    }
  }
  return unanswered;
}

export interface Grievance {
  readonly seat: Seat;
  readonly text: string | undefined;
}

/**
 * Who voted the viewer out, and the last reason that each gave that day. A hidden vote carries no
 * words (C27), so its reason is the accusation or the nomination before it. A secret ballot names
 * no voter, and there these are the players whose last word was against the viewer. It is empty if
 * the viewer was not voted out, or nobody gave a reason.
 */
export function reasonsAgainst({ events, you, rules, players }: MafiaView): Grievance[] {
  const end = events.findIndex((event) => event.type === "lynched" && event.seat === you);
  if (end < 0) return [];
  const before = events.slice(0, end);
  const talkBegan = before.findLastIndex(({ type }) => type === "day-began" || type === "elected");
  const day = before.slice(talkBegan);
  const aimed = day.filter(
    (event) => event.type === "accused" || event.type === "nominated" || event.type === "voted",
  );
  const seats = namesVoters(rules)
    ? votersFor(latestCount(day)?.votes ?? [], you)
    : [...players.keys()].filter(
        (seat) => aimed.findLast((it) => it.seat === seat)?.target === you,
      );
  const grievances = seats
    .filter((seat) => seat !== you)
    .map((seat) => ({
      seat,
      text: aimed.findLast((it) => it.seat === seat && it.target === you && it.text)?.text,
    }));
  return grievances.some(({ text }) => text) ? grievances : [];
}
