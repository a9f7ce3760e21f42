// A finished game in the order in which it happened, with each secret put back in its place.

import type { Seat } from "../../engine/game.ts";
import type { MafiaEvent, Night, NightPick } from "../../games/mafia/events.ts";
import { watchOf } from "../../games/mafia/night/picks.ts";
import { likelyCarriers } from "../../games/mafia/night/resolve.ts";
import type { MafiaView } from "../../games/mafia/parts.ts";
import { hasEffect, ROLES } from "../../games/mafia/roles/index.ts";
import type { Situation } from "../../games/mafia/roles/role.ts";
import { NIGHT_ACTS, PLAIN_ROLE, type RoleId, rolesIn, WATCHES } from "../../games/mafia/rules.ts";
import type { Language } from "../language.ts";
import { castOf } from "./cast.ts";
import { sentenceOf } from "./events.ts";
import {
  chosenIn,
  type Insight,
  insightSentence,
  insightsInto,
  isInsight,
  lapsesIn,
} from "./insights.ts";

export type Happening = MafiaEvent | Insight;

/** What only some witnessed. It is left out and told afresh, so that all get the same story. */
const WITNESSED: readonly MafiaEvent["type"][] = [
  "dealt",
  "picked",
  "found",
  "probed",
  "tracked",
  "watched",
  "foiled",
  "marked",
  "linked",
  "charmed",
  "became",
  "joined",
  "night-told",
];

const GOINGS: readonly Happening["type"][] = [
  "killed",
  "grieved",
  "lynched",
  "shot",
  "duelled",
  "confessed",
  "removed",
];

/** M22: the nights are known only once the game is over, and then to every viewer alike. */
export function inHindsight(view: MafiaView): Happening[] {
  const nights = view.events.filter((event) => event.type === "night-told");
  const story: Happening[] = [];
  const changesAfter = (after: Seat | null, round?: number): Happening[] =>
    view.changes
      .filter((change) => change.after === after && change.round === (round ?? change.round))
      .map(({ seat, role }) => ({ type: "became", seat, role }));
  for (const event of view.events) {
    if (WITNESSED.includes(event.type) || event.type === "watch-began") continue;
    story.push(event);
    const gone = whoWent(event);
    if (gone !== undefined) story.push(...changesAfter(gone));
    const night = event.type === "night-fell" && nights.find((it) => it.round === event.round);
    if (night) story.push(...secretsOf(view, night, story), ...changesAfter(null, night.round));
  }
  return story;
}

/** Everyone's role once some of the story has happened. */
export function rolesAfter(view: MafiaView, story: readonly Happening[]): RoleId[] {
  const changes = story.filter((happening) => happening.type === "became");
  return view.players.map(
    ({ role = PLAIN_ROLE }, seat) =>
      changes.findLast((change) => change.seat === seat)?.role ??
      view.changes.find((change) => change.seat === seat)?.from ??
      role,
  );
}

export function happeningSentence(language: Language, view: MafiaView, told: Happening): string {
  if (isInsight(told)) return insightSentence(language, castOf(language, view), told);
  return sentenceOf(language, view, told);
}

export function whoWent(happening: Happening): Seat | undefined {
  return GOINGS.includes(happening.type) && "seat" in happening
    ? (happening.seat ?? undefined)
    : undefined;
}

function secretsOf(view: MafiaView, night: Night, before: readonly Happening[]): Happening[] {
  const { round } = night;
  const isTonight = (told: { readonly round: number }): boolean => told.round === round;
  // Suspicions in the other watches only keep heads down.
  const picks = chosenIn(night)
    .filter(({ act, watch }) => act !== "suspect" || !watch)
    .sort((a, b) => placeOf(a) - placeOf(b))
    // Both potions are one move, and two things to tell.
    .flatMap(({ save, ...pick }): NightPick[] =>
      save ? [{ ...pick, act: "save", target: night.attacked }, pick] : [pick],
    );
  return [
    ...picks.map((pick) => ({ type: "picked", round, ...pick }) as const),
    ...lapsesIn(night, view.lapses),
    ...carrierIn(view, night, before),
    ...insightsInto(night),
    ...view.findings.filter(isTonight).map((found) => ({ type: "found", ...found }) as const),
    ...view.clues.filter(isTonight),
  ];
}

/** By watch, and then by act with passes last, whoever happened to tap first. */
function placeOf(pick: NightPick): number {
  const acts = [...NIGHT_ACTS, "pass"];
  return WATCHES.indexOf(watchOf(pick)) * acts.length + acts.indexOf(pick.act);
}

/** Who carried the attack, and whether a lot settled that (C5), by the engine's own reckoning. */
function carrierIn(view: MafiaView, night: Night, before: readonly Happening[]): Insight[] {
  const { round, picks, attacked, blows } = night;
  const seat = blows?.find((blow) => blow.kind === "pack")?.seat;
  if (attacked === null || seat === undefined || !rolesIn(view.deck).some(mindsTheCarrier))
    return [];
  const gone = new Set(before.map(whoWent));
  const midnight: Situation = {
    rules: view.rules,
    round,
    living: [...view.players.keys()].filter((seat) => !gone.has(seat)),
    roles: rolesAfter(view, before),
    watch: "midnight",
    picks,
    victim: null,
    findings: [],
    nights: [],
    spent: [],
    charmed: [],
  };
  const byLot = likelyCarriers(midnight, attacked).length > 1;
  return [{ type: "carried", seat, byLot }];
}

/** Who carries the pack's attack matters only where they can be stopped or seen. */
function mindsTheCarrier(role: RoleId): boolean {
  return hasEffect(role, "jail") || ROLES[role].powers.some((power) => power.reports);
}
