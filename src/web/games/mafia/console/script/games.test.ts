// Whole games on the console, tapped at random. What it tells the narrator must be what the game does.

import { describe, expect, test } from "vitest";
import { narrator } from "../../../../../../test/support/narrator.ts";
import { mixedDeck } from "../../../../../../test/support/variants.ts";
import { diceFrom } from "../../../../../engine/dice.ts";
import { range } from "../../../../../engine/plain.ts";
import { mafia } from "../../../../../games/mafia/index.ts";
import { presets } from "../../../../../games/mafia/presets.ts";
import { eventsOf } from "../../../../../games/mafia/reading.ts";

const WAYS = ["dealt", "cards", "first-out"];

function shownFor(lesson) {
  if (lesson.type === "foiled") return { type: "picture" };
  const seats = lesson.visited ?? lesson.visitors;
  if (seats) return seats.length > 0 ? { type: "players", seats } : { type: "picture" };
  if (lesson.role) return { type: "role", role: lesson.role };
  return { type: "thumb", isDown: lesson.side ? lesson.side === "mafia" : !lesson.detective };
}

/** Plays to the end, checks the game, and gives the ids of its cues. */
function checkGame(rules, options) {
  const { deal, seen, view, toTheEnd } = narrator(rules, options);
  toTheEnd();
  const { result, findings, clues, events, round: lastRound } = view();
  const cueOf = (pattern) => seen.find(({ id }) => new RegExp(`^${pattern}$`).test(id));
  expect(result).not.toBeNull();
  expect(eventsOf(events, "dealt").map(({ role }) => role)).toEqual(deal);

  const lessons = [...findings, ...clues];
  for (const lesson of lessons) {
    const cue = cueOf(`(night|dawn)/${lesson.round}/(answer|heard)/${lesson.seat}`);
    // Nobody is told a night's results once the game is over.
    if (cue || lesson.round < lastRound) expect(cue?.show).toMatchObject(shownFor(lesson));
  }
  const answers = seen.filter(({ id }) => /\/(answer|heard)\//.test(id));
  expect(answers.length).toBeLessThanOrEqual(lessons.length);

  // A confession, or the first victim's removal, can come between a night and its dawn.
  const early = [...eventsOf(events, "confessed"), ...eventsOf(events, "removed")];
  const isOut = (seat) => early.some((event) => event.seat === seat);
  for (const { round } of eventsOf(events, "night-told")) {
    const warning = cueOf(`night/${round}/dawn`);
    if (!warning) continue;
    const named = /die|死亡/.test(warning.title) ? (warning.show.seats ?? []) : [];
    const dead = eventsOf(events, "killed").filter((death) => death.round === round);
    for (const { seat } of dead) expect(named).toContain(seat);
    const isSure = !/may|可能/.test(warning.title) && round < lastRound;
    if (isSure) expect(named.filter((seat) => !isOut(seat))).toHaveLength(dead.length);
  }

  // A death is shown only from a cue that asks for nothing else.
  expect(seen.filter(({ kills, ask }) => kills && ask.buttons.length > 1)).toEqual([]);
  expect(JSON.stringify(seen)).not.toMatch(/undefined|NaN|\[object/);
  return seen.map(({ id }) => id);
}

describe.each(Object.keys(presets))("%s", (preset) => {
  test.each(WAYS)("%s: the script leads to a true result", (way) => {
    const size = 12 + 2 * WAYS.indexOf(way);
    checkGame(preset, { way, size, language: way === "cards" ? "zh" : "en", seed: way });
  });
});

/** Any customs, and a few of any roles, that twelve can play. */
function randomRules(lot) {
  const rules = mixedDeck(mafia, lot, (size) => size === 12);
  return { ...rules, nightOrder: lot.shuffle(rules.nightOrder) };
}

describe("under random decks and customs", () => {
  const ids = [];
  test.each(range(45))("game %i leads to a true result", (game) => {
    const way = WAYS[game % WAYS.length];
    const seed = `game ${game}`;
    const rules = randomRules(diceFrom(seed)("rules"));
    ids.push(...checkGame(rules, { way, seed, language: game % 2 ? "zh" : "en" }));
  });

  test("those games come to the rarer cues", () => {
    const kinds = [
      "close/",
      "idle/",
      "lovers",
      "charmed",
      "became/",
      "heard/",
      "weight/",
      "missing/",
      "others/",
      "appoint",
      "heir",
      "news/shot",
      "news/confessed",
    ];
    for (const kind of kinds)
      expect(
        ids.some((id) => id.includes(kind)),
        kind,
      ).toBe(true);
  });
});
