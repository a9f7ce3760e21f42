import { describe, expect, test } from "vitest";
import { diceFrom } from "../../../../../engine/dice.ts";
import { openMatch, playMove, viewOf } from "../../../../../engine/match.ts";
import { range } from "../../../../../engine/plain.ts";
import { mafia } from "../../../../../games/mafia/index.ts";
import { closingMoves } from "../../../../../games/mafia/night/preview.ts";
import { presets } from "../../../../../games/mafia/presets.ts";
import { resolveRules } from "../../../../../games/rules.ts";
import { cardsScript } from "./cards.ts";
import { placeIn } from "./cue.ts";
import { guessDeal, guessView } from "./guess.ts";
import { matchScript } from "./match.ts";
import { prompterFor } from "./prompter.ts";

/** A narrator at a table whose true cards are `deal`. Unless shuffled, the mafia sit first. */
function narrator(input, { size = 12, way = "dealt", seed = "", language = "en" } = {}) {
  const { rules } = resolveRules(input);
  const table = { rules, players: range(size).map((seat) => `P${seat}`) };
  const lot = diceFrom(seed)("test");
  const inOrder = guessDeal(table, new Map());
  const deal = seed ? lot.shuffle(inOrder) : inOrder;
  const open = (cards) => openMatch(mafia, { ...table, revision: 1, seed, deal: cards });
  const notes = {};
  const seen = [];
  let match = way === "dealt" ? open(deal) : null;
  const view = () => (match ? viewOf(match, "narrator") : guessView(table, new Map(), []));

  function place() {
    const prompter = prompterFor(view(), { language, seed, phones: [] });
    const script = match
      ? matchScript(prompter, view(), way !== "dealt")
      : cardsScript(prompter, table, way === "first-out");
    return placeIn(script, notes);
  }
  const answer = (...given) => reply(place().cue, given);
  function reply(cue, given) {
    seen.push({ ...cue, answer: given });
    const choice = cue.ask.buttons?.[given[0]];
    if (choice?.moves) match = choice.moves.reduce(playMove, match ?? open(choice.deal));
    else notes[cue.id] = given;
  }
  /** The truth where the table is asked for it, and otherwise anything that may be tapped. */
  function anyAnswer({ id, ask }) {
    const [, woken] = id.match(/who\/(\w+)$/) ?? [];
    if (woken) return ask.seats.filter((seat) => deal[seat] === woken);
    if (id === "first-out/victim")
      return [lot.pick(ask.seats.filter((it) => deal[it] !== "mafia"))];
    if (id === "showdown/pair") {
      const innocent = ask.seats.find((seat) => deal[seat] !== "mafia");
      return [innocent, lot.pick(ask.seats.filter((seat) => seat !== innocent))];
    }
    if (ask.type === "role") return [ask.roles.indexOf(deal[id.split("/").at(-1)])];
    if (ask.type === "hands") return [lot.below(Math.min(ask.most, 3) + 1)];
    if (ask.type === "seats") {
      if (ask.none && lot.below(6) === 0) return [];
      return lot.shuffle(ask.seats).slice(0, Math.min(ask.most, ask.least + lot.below(3)));
    }
    return [seed && ask.type === "buttons" ? lot.below(ask.buttons.length) : 0];
  }
  function until(pattern) {
    for (let { cue } = place(); cue && !pattern.test(cue.id); { cue } = place()) {
      if (seen.length > 2000) throw new Error(`The script is stuck at ${cue.id}`);
      reply(cue, anyAnswer(cue));
    }
    return place().cue;
  }
  const play = (...moves) => {
    match = moves.reduce(playMove, match);
  };
  return { deal, notes, seen, view, place, answer, until, play, toTheEnd: () => until(/^$/) };
}

const HOUSE_RULES = [
  { extends: "dorm-mafia", nightOrder: ["detective", "healer", "mafia"] },
  { mafia: 1, start: "day", roles: { detective: 2, healer: 2 }, selfHeal: false, reveal: "none" },
  { nominations: "up-to-three", defence: true, revotes: 0, ending: "showdown" },
];

describe.each([...Object.keys(presets), ...HOUSE_RULES])("under %j", (rules) => {
  test.each(["dealt", "cards", "first-out"])("%s: the script leads to a true result", (way) => {
    for (const game of range(3)) {
      const language = game % 2 ? "zh" : "en";
      const { deal, seen, view, toTheEnd } = narrator(rules, { way, seed: `s${game}`, language });
      toTheEnd();
      const { result, players, findings, events } = view();
      expect(result).not.toBeNull();
      expect(players.map(({ role }) => role)).toEqual(deal);

      const answers = seen.filter(({ show }) => show?.type === "finding").map(({ show }) => show);
      const asked = ({ target, side, role }) => ({ target, side, role });
      expect(answers.map(asked)).toEqual(findings.map(asked));

      const warnings = seen.filter(({ id }) => id.endsWith("/dawn"));
      const nights = events.filter((it) => it.type === "night-told" && it.attacked !== null);
      expect(warnings.map(({ show }) => show.seats[0])).toEqual(nights.map((it) => it.attacked));
      expect(warnings.map(({ title }) => /saved|救/.test(title))).toEqual(
        nights.map((it) => it.saved),
      );
      expect(JSON.stringify(seen)).not.toMatch(/undefined|NaN|\[object/);
    }
  });
});

const ids = (seen) => seen.map(({ id }) => id);

test.each([
  ["classic", ["dusk", "meet", "kill", "heal/4", "investigate/3", "answer/3"]],
  ["midnight-crew", ["dusk", "meet", "kill", "investigate/2", "answer/2", "heal/3"]],
  ["mafia-vs-mob", ["dusk", "meet", "kill"]],
])("the first night of %s has the meeting, and then the preset's order", (preset, order) => {
  const { seen, until, answer, place } = narrator(preset);
  until(/dusk/);
  seen.length = 0;
  for (const _ of order) answer(place().cue.ask.seats?.at(-1) ?? 0);
  expect(ids(seen)).toEqual(order.map((key) => `night/1/${key}`));
  expect(place().cue.id).toBe("night/1/dawn");
});

test("a game that starts by day has its meeting at the deal", () => {
  const { seen, until } = narrator("killer-in-the-night");
  until(/talk/);
  expect(ids(seen)).toEqual(["deal/signals", "deal/shoulders", "meeting/meet", "meeting/done"]);
  expect(seen[0].say.join(" ")).toContain("Two taps: you are a Healer");
  expect(seen[3].say).toEqual(["Killers, close your eyes.", "Everyone, open your eyes."]);
});

test.each([
  ["midnight-crew", 2, true],
  ["classic", 3, false],
])("in %s, whether a dead detective is still called (M17)", (preset, detective, isCalled) => {
  const { seen, until, play } = narrator(preset);
  until(/talk/);
  play({ type: "verdict", target: detective });
  until(/night\/2\/dawn/);
  expect(ids(seen).includes("night/2/pretend/detective")).toBe(isCalled);
});

test("hands are counted nominee by nominee, and a tie is voted on again (M14)", () => {
  const { until, answer, place, view } = narrator("killer-in-the-night");
  until(/nominees/);
  answer(5, 6, 7);
  expect(until(/hands/).ask.most).toBe(11);
  answer(5);
  expect(place().cue).toMatchObject({ title: "Hands for P6", ask: { most: 7 } });
  answer(5);
  answer(2);
  expect(place().cue.say.at(-1)).toBe("P5 or P6?");
  answer(0);
  answer(4);
  answer(8);
  expect(place().cue.title).toBe("P6 is voted out");
  expect(view().players[6].alive).toBe(true);
  answer(0);
  expect(view().players[6].alive).toBe(false);
});

test.each([
  ["as many pass (M13)", "classic", [[2], [1], [2]], "Nobody is voted out"],
  ["a tie stays", "classic", [[2], [2], [0], [0], [2], [2], [0]], "Nobody is voted out"],
  ["a tie goes to the lot", "dorm-mafia", [[2], [2], [0], [2], [2], [1]], "P1 is voted out"],
])("a day in which %s", (_, preset, answers, title) => {
  const { until, answer, place } = narrator(preset);
  until(/accused/);
  for (const given of [[0, 1], ...answers]) answer(...given);
  expect(place().cue.title).toBe(title);
});

test("an answer is asked for again once its player has been taken out", () => {
  const { until, answer, place, play } = narrator("classic");
  until(/kill/);
  answer(9);
  play({ type: "remove", target: 9 });
  answer(0);
  expect(place().cue.id).toBe("night/1/kill");
});

test("a look that was taken on a phone is final (M5)", () => {
  const { until, seen, play } = narrator("classic");
  until(/kill/);
  play({ seat: 3, type: "investigate", target: 0 });
  expect(until(/answer/).title).toBe("P0 is with the Mafia");
  expect(ids(seen)).not.toContain("night/1/investigate/3");
});

test("a narrator's picks all count, even where phones have left the night one pick from its end", () => {
  const { until, view, play } = narrator("classic", { size: 5 });
  until(/dusk/);
  const suspects = [3, 4].map((seat) => ({ seat, type: "suspect", target: 0 }));
  play(
    ...suspects,
    { seat: 0, type: "kill", target: 3 },
    { seat: 1, type: "investigate", target: 0 },
  );
  const held = [
    { seat: 2, act: "heal", target: 3 },
    { seat: 0, act: "kill", target: 4 },
  ];
  play(...closingMoves(view(), held));
  expect(view()).toMatchObject({ phase: "discuss", players: { 4: { alive: false } } });
});

test("until the first one is out, the device only speaks: the meeting, or counts of ten", () => {
  const tens = (cue) => cue.ask.lines.filter(({ text }) => text === "Ten").length;
  const byDay = narrator("werewolf", { way: "first-out" });
  expect(tens(byDay.until(/first-out/))).toBe(1);
  byDay.answer(0);
  expect(byDay.place().cue.id).toBe("first-out/day");

  const byNight = narrator("dorm-mafia", { way: "first-out" });
  expect(tens(byNight.until(/first-out/))).toBe(2);
  byNight.answer(0);
  byNight.answer(11);
  expect(byNight.place().cue.ask.roles).toEqual(["detective", "healer", "townsperson"]);
  expect(byNight.until(/dawn/).title).toBe("P11 dies tonight");
});

test("after a removal, the removal is the next thing to undo", () => {
  const { until, place, play } = narrator("classic");
  until(/talk/);
  expect(place().trail).toHaveLength(1);
  play({ type: "remove", target: 0 });
  expect(place()).toMatchObject({ cue: { id: "news/removed/0" }, trail: [] });
});

test.each([
  [
    "classic",
    [
      ["remove", 0],
      ["remove", 5],
    ],
  ],
  [
    "killer-in-the-night",
    [
      ["remove", 0],
      ["verdict", 5],
    ],
  ],
])("a game of %s is picked up with two already out", (preset, past) => {
  const { deal, answer, until, view } = narrator(preset, { way: "cards" });
  answer(1);
  answer(0, 5);
  const { moves } = until(/dawn/).ask.buttons[0];
  expect(moves.slice(1, 3)).toEqual(past.map(([type, target]) => ({ type, target })));
  until(/talk/);
  expect(view().players.map(({ role }) => role)).toEqual(deal);
  expect([0, 5].map((seat) => view().players[seat].alive)).toEqual([false, false]);
});

test("real cards come with a reminder of which means what", () => {
  const { say } = narrator("midnight-crew", { way: "cards" }).until(/meaning/);
  expect(say).toContain("The Ace makes you Problem Sleuth.");
  expect(say).toContain("The King makes you John Egbert.");
});
