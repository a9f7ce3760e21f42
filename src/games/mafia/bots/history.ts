// What the whole table has seen, gathered from a view's events into the shapes that a bot weighs.
import type { Seat } from "../../../engine/game.ts";
import { at, range } from "../../../engine/plain.ts";
import type { MafiaView } from "../parts.ts";
import type { RoleId, Side } from "../rules.ts";

/** A ballot or a round of nominations: who chose whom. */
export interface Poll {
  readonly kind: "nomination" | "ballot" | "revote";
  /** How many nights had fallen, and so how many findings a detective could have. */
  readonly nights: number;
  readonly options: readonly Seat[];
  /** Each seat's last word. Passes are left out. */
  readonly choices: Map<Seat, Seat>;
  /** Every choice made, changes of mind included. */
  readonly choosers: Seat[];
  /** Who has claimed or reported since it opened. */
  readonly spoken: Set<Seat>;
}

/** All that one player has said of themself and of others. */
export interface Story {
  /** Their latest claim. */
  role: RoleId | null;
  /** Their latest word on each player. */
  readonly reports: Map<Seat, Side>;
  /** How often they have gone back on a report, or on a claim to a power. */
  retractions: number;
  /** The index of the event at which they first spoke as a detective or a healer. */
  since: number;
  /** The index of the event of their last vote or nomination, before which they could have spoken. */
  lastSilent: number;
}

export interface Death {
  readonly seat: Seat;
  readonly by: "killed" | "lynched" | "removed";
  /** The last closed poll before it. */
  readonly poll: Poll | undefined;
}

export interface History {
  readonly living: readonly Seat[];
  readonly nights: number;
  /** Those that have closed. */
  readonly polls: readonly Poll[];
  readonly open: Poll | null;
  readonly stories: readonly Story[];
  /** The index of the event of the latest claim or report. */
  readonly lastSpoken: number;
  readonly deaths: readonly Death[];
  /** How many had died when the showdown began, and how many mafia it gave away. */
  readonly showdown: { readonly deaths: number; readonly mafia: number } | null;
}

export function historyOf({ players, events, phase }: MafiaView): History {
  const stories = players.map(
    (): Story => ({
      role: null,
      reports: new Map(),
      retractions: 0,
      since: Infinity,
      lastSilent: 0,
    }),
  );
  const polls: Poll[] = [];
  const deaths: Death[] = [];
  let living = range(players.length);
  let nights = 0;
  let lastSpoken = 0;
  let showdown: History["showdown"] = null;
  const begin = (kind: Poll["kind"], options: readonly Seat[]): void => {
    polls.push({ kind, nights, options, choices: new Map(), choosers: [], spoken: new Set() });
  };

  events.forEach((event, index) => {
    switch (event.type) {
      case "night-fell":
        nights++;
        break;
      case "nominations-opened":
        begin("nomination", living);
        break;
      case "ballot-opened":
        begin(event.revote > 0 ? "revote" : "ballot", event.candidates);
        break;
      case "nominated":
      case "voted":
        if (event.seat === null) break;
        noteChoice(at(polls, polls.length - 1), event.seat, event.target);
        at(stories, event.seat).lastSilent = index;
        break;
      case "cast":
        at(stories, event.seat).lastSilent = index;
        break;
      case "claimed":
      case "showed":
        polls.at(-1)?.spoken.add(event.seat);
        lastSpoken = index;
        noteClaim(at(stories, event.seat), event.role, index);
        break;
      case "reported":
        polls.at(-1)?.spoken.add(event.seat);
        // To call oneself innocent is no finding.
        if (event.target === event.seat) break;
        lastSpoken = index;
        noteReport(at(stories, event.seat), event.target, event.side, index);
        break;
      case "killed":
      case "lynched":
      case "removed":
        deaths.push({ seat: event.seat, by: event.type, poll: polls.at(-1) });
        living = living.filter((seat) => seat !== event.seat);
        break;
      case "showdown-began":
        showdown = { deaths: deaths.length, mafia: event.mafia };
        break;
    }
  });
  const open = phase === "nominate" || phase === "vote" ? (polls.pop() ?? null) : null;
  return { living, nights, polls, open, stories, lastSpoken, deaths, showdown };
}

/** Someone who reports, and has claimed nothing else, is taken to speak as a detective. */
export function poseOf({ role, reports }: Story): RoleId | null {
  return role ?? (reports.size > 0 ? "detective" : null);
}

/** The seats, dead or alive, who speak as this role. */
export function posingAs({ stories }: History, role: RoleId): Seat[] {
  return range(stories.length).filter((seat) => poseOf(at(stories, seat)) === role);
}

/** The seats whose latest word is that this player is on this side. */
export function reportersOf({ stories }: History, target: Seat, side: Side): Seat[] {
  return range(stories.length).filter((seat) => at(stories, seat).reports.get(target) === side);
}

function noteChoice(poll: Poll, seat: Seat, target: Seat | null): void {
  poll.choosers.push(seat);
  if (target === null) poll.choices.delete(seat);
  else poll.choices.set(seat, target);
}

function noteClaim(story: Story, role: RoleId, index: number): void {
  const hadPower = story.role === "detective" || story.role === "healer";
  if (hadPower && role !== story.role) story.retractions++;
  story.role = role;
  if (role === "detective" || role === "healer") story.since = Math.min(story.since, index);
}

function noteReport(story: Story, target: Seat, side: Side, index: number): void {
  if ((story.reports.get(target) ?? side) !== side) story.retractions++;
  story.reports.set(target, side);
  story.since = Math.min(story.since, index);
}
