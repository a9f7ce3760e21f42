// The console with the first four roles.

import { expect, test } from "vitest";
import { narrator } from "../../../../../../test/support/narrator.ts";
import { closingMoves } from "../../../../../games/mafia/night/preview.ts";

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
  [
    "a tie goes to the lot",
    "dorm-mafia",
    [[2], [2], [0], [2], [2], [1]],
    "P1 is out, picked at random",
  ],
])("a day in which %s", (_, preset, answers, title) => {
  const { until, answer, place, press } = narrator(preset);
  until(/accused/);
  for (const given of [[0, 1], ...answers]) {
    answer(...given);
    if (place().cue.id.includes("/missing/")) press("Go on without them");
  }
  expect(place().cue.title).toBe(title);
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
  const { deal, seen, answer, until, view } = narrator(preset, { way: "cards" });
  answer(1);
  answer(0, 5);
  const { moves } = until(/dawn/).ask.buttons[0];
  expect(moves.slice(1, 3)).toEqual(past.map(([type, target]) => ({ type, target })));
  until(/talk/);
  expect(view().players.map(({ role }) => role)).toEqual(deal);
  expect([0, 5].map((seat) => view().players[seat].alive)).toEqual([false, false]);
  expect(ids(seen).filter((id) => /removed|lynched/.test(id))).toEqual([]);
});

test("real cards come with a reminder of which means what", () => {
  const { say } = narrator("midnight-crew", { way: "cards" }).until(/meaning/);
  expect(say).toContain("The Ace makes you Problem Sleuth.");
  expect(say).toContain("The King makes you John Egbert.");
});
