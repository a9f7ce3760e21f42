// A finished game of Mafia as nights and days, each a list of who did what to whom.
import type { Seat } from "../../engine/game.ts";
import type { MafiaEvent, Night } from "../../games/mafia/events.ts";
import type { NightAct } from "../../games/mafia/moves.ts";
import type { MafiaView } from "../../games/mafia/parts.ts";
import type { Half } from "../../games/mafia/rules.ts";

export type Act = NightAct | "nominate" | "vote" | "revote" | "offer";

/** All who did one thing to one player. A pass has no target. */
export interface Deed {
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
  /** Deeds of one act, such as one ballot, stay together. No list is empty. */
  readonly deeds: readonly (readonly Deed[])[];
  readonly removed: readonly Seat[];
}

interface Choice {
  readonly seat: Seat | null;
  readonly target: Seat | null;
}

const NIGHT_ACTS: readonly NightAct[] = ["kill", "heal", "investigate", "suspect"];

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
    const { kind, outcome, deeds } =
      opener?.type === "night-fell"
        ? nightOf(nights.find((night) => night.round === round))
        : opener?.type === "day-began"
          ? dayOf(told)
          : showdownOf(told);
    return { kind, round, outcome, deeds: deeds.filter((list) => list.length > 0), removed };
  });
}

type Part = Pick<Chapter, "kind" | "outcome" | "deeds">;

function nightOf(night: Night | undefined): Part {
  const { picks = [], attacked = null, saved = false } = { ...night };
  return {
    kind: "night",
    outcome:
      attacked === null
        ? { type: "cut-short" }
        : { type: saved ? "saved" : "killed", seat: attacked },
    deeds: NIGHT_ACTS.map((act) =>
      deedsOf(
        act,
        picks.filter((pick) => pick.act === act),
      ),
    ),
  };
}

function dayOf(events: readonly MafiaEvent[]): Part {
  const named = events.filter((event) => event.type === "nominated");
  const deeds = [
    deedsOf(
      "nominate",
      named.filter(({ target }) => target !== null),
    ),
  ];
  let outcome: Outcome = { type: "cut-short" };
  let act: Act = "vote";
  let votes: Choice[] = [];
  for (const event of events) {
    if (event.type === "ballot-opened") [act, votes] = [event.revote > 0 ? "revote" : "vote", []];
    else if (event.type === "tallied")
      deeds.push(deedsOf(act, votes.length > 0 ? votes : unsigned(event)));
    else if (event.type === "lynched") outcome = { type: "lynched", seat: event.seat };
    else if (event.type === "spared") outcome = { type: "spared" };
    else votes = standing(votes, event, "voted");
  }
  return { kind: "day", outcome, deeds };
}

function showdownOf(events: readonly MafiaEvent[]): Part {
  const shook = events.find((event) => event.type === "shook");
  const offers = events.reduce<Choice[]>((all, event) => standing(all, event, "offered"), []);
  return {
    kind: "showdown",
    outcome: shook ? { type: "shook", seats: shook.seats } : { type: "cut-short" },
    deeds: [
      deedsOf(
        "offer",
        offers.filter(({ target }) => target !== null),
      ),
    ],
  };
}

/** M12, M20, M25: a new choice replaces the old, and a removal voids those by or for the player. */
function standing(choices: Choice[], event: MafiaEvent, type: "voted" | "offered"): Choice[] {
  if (event.type === "removed") {
    return choices.filter(({ seat, target }) => seat !== event.seat && target !== event.seat);
  }
  if (event.type !== type) return choices;
  return [...choices.filter(({ seat }) => seat !== event.seat), event];
}

/** A secret ballot stays secret: only its totals were ever told. */
function unsigned({ totals, passes }: MafiaEvent & { type: "tallied" }): Choice[] {
  return [...totals, { seat: null, votes: passes }].flatMap(({ seat: target, votes }) =>
    Array<Choice>(votes).fill({ seat: null, target }),
  );
}

/** The most chosen come first. */
function deedsOf(act: Act, choices: readonly Choice[]): Deed[] {
  return [...new Set(choices.map(({ target }) => target))]
    .map((target) => {
      const same = choices.filter((choice) => choice.target === target);
      return { act, target, count: same.length, seats: same.flatMap(({ seat }) => seat ?? []) };
    })
    .sort((a, b) => b.count - a.count);
}
