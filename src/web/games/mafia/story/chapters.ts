// A finished game of Mafia as nights and days, each a list of who did what to whom.

import type { Seat } from "../../../../engine/game.ts";
import type { Choice } from "../../../../games/mafia/choices.ts";
import { standingAfter } from "../../../../games/mafia/choices.ts";
import type { MafiaEvent, Night } from "../../../../games/mafia/events.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import type { Half, NightAct } from "../../../../games/mafia/rules.ts";
import { NIGHT_ACTS } from "../../../../games/mafia/rules.ts";

export type Act = NightAct | "nominate" | "vote" | "revote" | "offer";

/** All who did one thing to one player. A pass has no target. */
export interface Action {
  readonly act: Act;
  /** Empty where the rules never tell who: a secret ballot, or a nominee drawn by lot. */
  readonly seats: readonly Seat[];
  readonly count: number;
  readonly target: Seat | null;
}

export type Outcome =
  | { readonly type: "killed" | "saved" | "lynched"; readonly seat: Seat }
  | { readonly type: "shook"; readonly seats: readonly Seat[] }
  | { readonly type: "spared" | "cut-short" };

export interface Chapter {
  readonly kind: Half | "showdown";
  readonly round: number;
  readonly outcome: Outcome;
  /** Actions of one act, such as one ballot, stay together. No list is empty. */
  readonly actions: readonly (readonly Action[])[];
  readonly removed: readonly Seat[];
}

/** M22: the nights are known only once the game is over, and then to every viewer alike. */
export function chaptersOf({ events }: Pick<MafiaView, "events">): Chapter[] {
  const nights = events.filter((event) => event.type === "night-told");
  const starts = events.flatMap(({ type }, index) =>
    type === "night-fell" || type === "day-began" || type === "showdown-began" ? [index] : [],
  );
  return starts.map((start, index) => {
    const opener = events[start];
    // Whoever left during the deal is told of in the first chapter.
    const told = events.slice(index === 0 ? 0 : start, starts[index + 1]);
    const removed = told.flatMap((event) => (event.type === "removed" ? [event.seat] : []));
    const round = opener && "round" in opener ? opener.round : 0;
    let part = showdownOf(told);
    if (opener?.type === "day-began") part = dayOf(told);
    if (opener?.type === "night-fell") part = nightOf(nights.find((it) => it.round === round));
    const { kind, outcome, actions } = part;
    return { kind, round, outcome, actions: actions.filter((list) => list.length > 0), removed };
  });
}

type Part = Pick<Chapter, "kind" | "outcome" | "actions">;

function nightOf(night: Night | undefined): Part {
  const { picks, attacked, saved } = night ?? { picks: [], attacked: null, saved: false };
  return {
    kind: "night",
    outcome:
      attacked === null
        ? { type: "cut-short" }
        : { type: saved ? "saved" : "killed", seat: attacked },
    actions: NIGHT_ACTS.map((act) =>
      actionsOf(
        act,
        picks.filter((pick) => pick.act === act),
      ),
    ),
  };
}

function dayOf(events: readonly MafiaEvent[]): Part {
  const named = events.filter((event) => event.type === "nominated");
  const actions = [
    actionsOf(
      "nominate",
      named.filter(({ target }) => target !== null),
    ),
  ];
  let outcome: Outcome = { type: "cut-short" };
  let act: Act = "vote";
  let opened = 0;
  for (const [index, event] of events.entries()) {
    if (event.type === "lynched") outcome = { type: "lynched", seat: event.seat };
    if (event.type === "spared") outcome = { type: "spared" };
    if (event.type === "ballot-opened") {
      act = event.revote > 0 ? "revote" : "vote";
      opened = index;
    }
    if (event.type === "tallied") {
      const votes = standingAfter(events.slice(opened, index), "voted");
      actions.push(actionsOf(act, votes.length > 0 ? votes : unsigned(event)));
    }
  }
  return { kind: "day", outcome, actions };
}

function showdownOf(events: readonly MafiaEvent[]): Part {
  const shook = events.find((event) => event.type === "shook");
  const offers = standingAfter(events, "offered");
  return {
    kind: "showdown",
    outcome: shook ? { type: "shook", seats: shook.seats } : { type: "cut-short" },
    actions: [
      actionsOf(
        "offer",
        offers.filter(({ target }) => target !== null),
      ),
    ],
  };
}

/** A secret ballot stays secret: only its totals were ever told. */
function unsigned({ totals, passes }: MafiaEvent & { type: "tallied" }): Choice[] {
  return [...totals, { seat: null, votes: passes }].flatMap(({ seat: target, votes }) =>
    Array<Choice>(votes).fill({ seat: null, target }),
  );
}

/** The most chosen come first. */
function actionsOf(act: Act, choices: readonly Choice[]): Action[] {
  return [...new Set(choices.map(({ target }) => target))]
    .map((target) => {
      const same = choices.filter((choice) => choice.target === target);
      return { act, target, count: same.length, seats: same.flatMap(({ seat }) => seat ?? []) };
    })
    .sort((a, b) => b.count - a.count);
}
