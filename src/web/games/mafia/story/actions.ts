// Who did what to whom in one chapter of the story.

import type { Seat } from "../../../../engine/game.ts";
import type { Choice } from "../../../../games/mafia/choices.ts";
import { standingAfter } from "../../../../games/mafia/choices.ts";
import { ELECTION_WEIGHT, weightOf } from "../../../../games/mafia/day/count.ts";
import type { EventOf, MafiaEvent } from "../../../../games/mafia/events.ts";
import { targetsOf } from "../../../../games/mafia/night/picks.ts";
import type { MafiaRules, NightAct } from "../../../../games/mafia/rules.ts";
import { NIGHT_ACTS } from "../../../../games/mafia/rules.ts";
import type { Happening } from "../../../../text/mafia/hindsight.ts";
import { isInsight } from "../../../../text/mafia/insights.ts";

export type Act = NightAct | "nominate" | "vote" | "revote" | "offer";

/** All who did one thing to one player. A pass has no target. */
export interface Action {
  readonly act: Act;
  /** Empty where the rules never tell who: a secret ballot, or a nominee drawn by lot. */
  readonly seats: readonly Seat[];
  /** What each of their votes counted for, in the same order. */
  readonly weights: readonly number[];
  /** All that it came to. */
  readonly count: number;
  readonly target: Seat | null;
}

/** Actions of one act, such as one ballot, stay together. `told` is a part of the `story`. */
export function actionsIn(
  rules: MafiaRules,
  told: readonly Happening[],
  story: readonly Happening[],
): Action[][] {
  const events = told.filter((happening): happening is MafiaEvent => !isInsight(happening));
  const named = events.filter((event) => event.type === "nominated");
  const hasTarget = ({ target }: Choice): boolean => target !== null;
  const offices = officesAtCounts(story);
  return [
    ...picksIn(events),
    actionsOf("nominate", named.filter(hasTarget)),
    ...ballotsIn(events, (seat, count) => weightAfter(rules, offices.get(count) ?? [], seat)),
    actionsOf("offer", standingAfter(events, "offered").filter(hasTarget)),
  ].filter((actions) => actions.length > 0);
}

function picksIn(events: readonly MafiaEvent[]): Action[][] {
  const picks = events.filter((event) => event.type === "picked");
  const choicesOf = (act: NightAct): Choice[] =>
    picks.flatMap((pick) =>
      pick.act === act ? targetsOf(pick).map((target) => ({ seat: pick.seat, target })) : [],
    );
  return NIGHT_ACTS.map((act) => actionsOf(act, choicesOf(act)));
}

function ballotsIn(
  events: readonly MafiaEvent[],
  weightAt: (seat: Seat, count: MafiaEvent) => number,
): Action[][] {
  const ballots: Action[][] = [];
  let opened = 0;
  for (const [index, event] of events.entries()) {
    if (event.type === "ballot-opened" || event.type === "election-ballot-opened") opened = index;
    if (event.type !== "tallied" && event.type !== "election-tallied") continue;
    const opener = events[opened];
    const isRevote = opener?.type === "ballot-opened" ? opener.revote > 0 : ballots.length > 0;
    const votes = standingAfter(events.slice(opened, index), "voted");
    const weigh = (seat: Seat): number =>
      event.type === "tallied" ? weightAt(seat, event) : ELECTION_WEIGHT;
    ballots.push(
      actionsOf(isRevote ? "revote" : "vote", votes.length > 0 ? votes : unsigned(event), weigh),
    );
  }
  return ballots;
}

/** For each count, what had changed the weight of a vote by then. One pass serves every ballot. */
function officesAtCounts(story: readonly Happening[]): Map<Happening, readonly Happening[]> {
  const atCounts = new Map<Happening, readonly Happening[]>();
  let offices: readonly Happening[] = [];
  for (const told of story) {
    if (["elected", "bequeathed", "showed"].includes(told.type)) offices = [...offices, told];
    if (told.type === "tallied") atCounts.set(told, offices);
  }
  return atCounts;
}

function weightAfter(rules: MafiaRules, story: readonly Happening[], seat: Seat): number {
  const office = story.findLast((told) => told.type === "elected" || told.type === "bequeathed");
  const captain = office?.type === "bequeathed" ? office.target : office?.seat;
  const shown = story.filter((told) => told.type === "showed").find((told) => told.seat === seat);
  return weightOf(rules, captain === seat, shown?.role);
}

/** A secret ballot stays secret: only its totals were ever told. */
function unsigned({ totals, passes }: EventOf<"tallied" | "election-tallied">): Choice[] {
  return [...totals, { seat: null, votes: passes }].flatMap(({ seat: target, votes }) =>
    Array<Choice>(votes).fill({ seat: null, target }),
  );
}

/** The most chosen come first. */
function actionsOf(
  act: Act,
  choices: readonly Choice[],
  weigh: (seat: Seat) => number = () => 1,
): Action[] {
  return [...new Set(choices.map(({ target }) => target))]
    .map((target) => {
      const same = choices.filter((choice) => choice.target === target);
      const seats = same.flatMap(({ seat }) => seat ?? []);
      const weights = seats.map(weigh);
      const count = weights.reduce((sum, weight) => sum + weight, same.length - seats.length);
      return { act, target, seats, weights, count };
    })
    .sort((a, b) => b.count - a.count);
}
