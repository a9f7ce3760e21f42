// What the whole table has seen, gathered from a view's events into the shapes that a bot weighs.
import type { Seat } from "../../../engine/game.ts";
import { at, range } from "../../../engine/plain.ts";
import { ROLES } from "../roles/index.ts";
import { type RoleId, rolesIn, type Side } from "../rules.ts";
import { isAnswer } from "./hearing.ts";
import type { BotView } from "./learner.ts";
import { isBotTalk } from "./reasons.ts";
import { isTownPower, sightOf } from "./traits.ts";

/** A ballot, a round of nominations, or a day's accusations: who chose whom. */
export interface Poll {
  readonly kind: "accusation" | "nomination" | "ballot" | "revote";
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
  /** That, or for one who reports and has claimed nothing, the role that they speak as. */
  pose: RoleId | null;
  /** Their latest word on each player. */
  readonly reports: Map<Seat, Side>;
  /** How often they have gone back on a report, or on a claim to a power. */
  retractions: number;
  /** The index of the event at which they first spoke as one of the town's powers. */
  since: number;
  /** Whether somebody had reported them as mafia by then. */
  wasForced: boolean;
  /** The index of the event of their last accusation. */
  lastAccused: number;
  /** The index of the event of their last vote or nomination, before which they could have spoken. */
  lastSilent: number;
}

export interface Death {
  readonly seat: Seat;
  readonly by: "killed" | "lynched" | "removed" | "grieved" | "shot" | "duelled" | "confessed";
  /** How many nights had fallen. */
  readonly night: number;
  /** The last closed poll before it. */
  readonly poll: Poll | undefined;
}

/** A person's accusation. */
export interface Charge {
  readonly seat: Seat;
  readonly target: Seat;
}

export interface History {
  readonly living: readonly Seat[];
  readonly nights: number;
  /** Those that have closed. */
  readonly polls: readonly Poll[];
  readonly open: Poll | null;
  /** Today's, less those that a claim has answered since. */
  readonly accusations: Poll;
  readonly stories: readonly Story[];
  /** Each person's last of each day. */
  readonly charges: readonly Charge[];
  /** The index of the event of the latest claim or report, or of a person's accusation. */
  readonly lastSpoken: number;
  readonly deaths: readonly Death[];
  /** Each count of the dead at which the end was checked and the game went on. */
  readonly respites: ReadonlySet<number>;
  readonly duels: readonly { readonly target: Seat; readonly won: boolean }[];
  /** How many had died when the showdown began, and how many mafia it gave away. */
  readonly showdown: { readonly deaths: number; readonly mafia: number } | null;
}

export function historyOf({ players, events, phase, deck, learner }: BotView): History {
  const looker = rolesIn(deck).find((role) => sightOf(role) === "looks") ?? null;
  const stories = players.map(untold);
  const charges = new Map<string, Charge>();
  const polls: Poll[] = [];
  const deaths: Death[] = [];
  let living = range(players.length);
  let nights = 0;
  let lastSpoken = 0;
  let showdown: History["showdown"] = null;
  const respites = new Set<number>();
  const duels: { target: Seat; won: boolean }[] = [];
  let accusations = pollOf("accusation", nights, living);
  let isElection = false;
  const begin = (kind: Poll["kind"], options: readonly Seat[]): void => {
    polls.push(pollOf(kind, nights, options));
    respites.add(deaths.length);
    isElection = false;
  };
  const noteSpeaker = (seat: Seat): void => {
    polls.at(-1)?.spoken.add(seat);
    accusations.spoken.add(seat);
  };

  events.forEach((event, index) => {
    switch (event.type) {
      case "night-fell":
        nights++;
        respites.add(deaths.length);
        accusations = pollOf("accusation", nights, living);
        break;
      case "day-began":
        respites.add(deaths.length);
        break;
      case "election-ballot-opened":
        isElection = true;
        break;
      case "accused":
        noteChoice(accusations, event.seat, event.target);
        accusations.spoken.delete(event.target);
        at(stories, event.seat).lastAccused = index;
        if (isAnswer(event.text)) noteSpeaker(event.seat);
        if (isBotTalk(event.text)) break;
        charges.set(`${nights}/${event.seat}`, event);
        lastSpoken = index;
        break;
      case "nominations-opened":
        begin("nomination", living);
        break;
      case "ballot-opened":
        begin(event.revote > 0 ? "revote" : "ballot", event.candidates);
        break;
      case "nominated":
      case "voted":
        if (event.seat === null || isElection) break;
        noteChoice(at(polls, polls.length - 1), event.seat, event.target);
        at(stories, event.seat).lastSilent = index;
        break;
      case "cast":
        if (!isElection) at(stories, event.seat).lastSilent = index;
        break;
      case "claimed":
      case "showed":
        noteSpeaker(event.seat);
        lastSpoken = index;
        noteClaim(at(stories, event.seat), event.role, index);
        if (isTownPower(event.role)) dropChoicesOf(accusations, event.seat);
        break;
      case "reported":
        noteSpeaker(event.seat);
        if (event.seat === learner) lastSpoken = index;
        // To call oneself innocent is no finding.
        if (event.target === event.seat) break;
        lastSpoken = index;
        noteReport(at(stories, event.seat), event.target, event.side, index);
        at(stories, event.seat).pose ??= looker;
        if (event.side === "mafia") noteCharge(at(stories, event.target));
        break;
      case "killed":
      case "lynched":
      case "removed":
      case "grieved":
      case "shot":
      case "duelled":
      case "confessed":
        if (event.type === "duelled")
          duels.push({ target: event.target, won: event.seat !== event.by });
        deaths.push({ seat: event.seat, by: event.type, night: nights, poll: polls.at(-1) });
        living = living.filter((seat) => seat !== event.seat);
        break;
      case "showdown-began":
        showdown = { deaths: deaths.length, mafia: event.mafia };
        break;
    }
  });
  const open = phase === "nominate" || phase === "vote" ? (polls.pop() ?? null) : null;
  if (phase !== "last" && phase !== "bequeath") respites.add(deaths.length);
  return {
    living,
    nights,
    polls,
    open,
    accusations,
    stories,
    charges: [...charges.values()],
    lastSpoken,
    deaths,
    respites,
    duels,
    showdown,
  };
}

/** The story of one who has said nothing. */
export function untold(): Story {
  return {
    role: null,
    pose: null,
    reports: new Map(),
    retractions: 0,
    since: Infinity,
    wasForced: false,
    lastAccused: 0,
    lastSilent: 0,
  };
}

/** The seats, dead or alive, who speak as this role. */
export function posingAs({ stories }: History, role: RoleId): Seat[] {
  return range(stories.length).filter((seat) => at(stories, seat).pose === role);
}

/** The seats whose latest word is that this player is on this side. */
export function reportersOf({ stories }: History, target: Seat, side: Side): Seat[] {
  return range(stories.length).filter((seat) => at(stories, seat).reports.get(target) === side);
}

function pollOf(kind: Poll["kind"], nights: number, options: readonly Seat[]): Poll {
  return { kind, nights, options, choices: new Map(), choosers: [], spoken: new Set() };
}

function dropChoicesOf({ choices }: Poll, target: Seat): void {
  for (const [seat, chosen] of choices) if (chosen === target) choices.delete(seat);
}

function noteChoice(poll: Poll, seat: Seat, target: Seat | null): void {
  poll.choosers.push(seat);
  if (target === null) poll.choices.delete(seat);
  else poll.choices.set(seat, target);
}

function noteClaim(story: Story, role: RoleId, index: number): void {
  const before = story.role;
  // C11: an apprentice who takes up the office goes back on nothing.
  const hadPower = before !== null && isTownPower(before) && ROLES[before].succeeds !== role;
  if (hadPower && role !== before) story.retractions++;
  story.role = role;
  story.pose = role;
  if (isTownPower(role)) story.since = Math.min(story.since, index);
}

function noteCharge(story: Story): void {
  if (story.since === Infinity) story.wasForced = true;
}

function noteReport(story: Story, target: Seat, side: Side, index: number): void {
  if ((story.reports.get(target) ?? side) !== side) story.retractions++;
  story.reports.set(target, side);
  story.since = Math.min(story.since, index);
}
