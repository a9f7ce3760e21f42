// A player leaves in the night, while the console holds picks that the room has yet to hear of.

import { describe, expect, test } from "vitest";
import { narrator } from "../../../../../../test/support/narrator.ts";
import { range } from "../../../../../engine/plain.ts";
import { presets } from "../../../../../games/mafia/presets.ts";
import { eventsOf } from "../../../../../games/mafia/reading.ts";

/** Seats 0 to 2 are the mafia, 3 the detective and 4 the healer. */
function afterPicks({ victim, patient, suspect }, gone) {
  const table = narrator("classic");
  table.until(/kill/);
  for (const seat of [victim, patient, suspect]) table.answer(seat);
  table.until(/dawn/);
  table.play({ type: "remove", target: gone });
  table.seen.length = 0;
  return table;
}

test("the mafia choose again, and a pick that still counts is ticked", () => {
  const { until, answer, place, view } = afterPicks({ victim: 9, patient: 8, suspect: 0 }, 9);
  expect(until(/dusk/).say.at(-1)).toBe("Everyone, close your eyes.");
  expect(until(/kill/).ask.marked).toEqual([]);
  answer(7);
  expect(place().cue.ask.marked).toEqual([8]);
  answer(8);
  until(/talk/);
  expect(eventsOf(view().events, "killed")).toMatchObject([{ seat: 7 }]);
});

test("the table hears the same calls, whoever had picked the player who left", () => {
  const heard = [9, 8, 7, 6].map((gone) => {
    const { until, seen } = afterPicks({ victim: 9, patient: 8, suspect: 7 }, gone);
    const { say } = until(/dawn/);
    return [...seen.slice(1).flatMap((cue) => cue.say), ...say];
  });
  expect(heard[0].join(" ")).toMatch(/Mafia, open.*Doctor, open.*Detective, open/);
  for (const lines of heard) expect(lines).toEqual(heard[0]);
});

test.each([
  ["the player they looked at", 7],
  ["another", 9],
])("a detective gets no second look when %s is taken out (M25)", (_, gone) => {
  const { until, seen, view } = afterPicks({ victim: 9, patient: 8, suspect: 7 }, gone);
  until(/talk/);
  expect(seen.filter(({ id, ask }) => id.includes("investigate") && ask.seats)).toEqual([]);
  expect(view().findings).toMatchObject([{ seat: 3, target: 7 }]);
});

test("an apprentice hears of their new role before it is called", () => {
  const { until, play, seatOf, seen } = narrator({ roles: { apprentice: 1 } });
  until(/kill/);
  play({ type: "remove", target: seatOf("detective") });
  until(/investigate/);
  expect(seen.map(({ title }) => title)).toContain(`P${seatOf("apprentice")} is now a Detective`);
});

describe("with real cards, before the first dawn", () => {
  function takeOut({ place, notes, answer, deal }, seat) {
    notes[place().cue.leaving.id] = [seat];
    answer(place().cue.ask.roles.indexOf(deal[seat]));
  }

  test("the mafia's victim is taken out, and they choose again", () => {
    const table = narrator("classic", { way: "cards" });
    const { until, answer, place, view, deal, seen } = table;
    until(/kill/);
    answer(9);
    takeOut(table, 9);
    expect(place().cue.id).toBe("news/removed/9");
    expect(until(/who\/mafia/).ask.marked).toEqual([0, 1, 2]);
    expect(until(/kill/).ask.seats).not.toContain(9);
    until(/talk/);
    expect(view().players.map(({ role }) => role)).toEqual(deal);
    expect(view().players[9].alive).toBe(false);
    expect(seen.filter(({ id }) => id === "news/removed/9")).toHaveLength(1);
  });

  test("a look at the player who is taken out reaches the record", () => {
    const table = narrator("classic", { way: "cards" });
    table.until(/investigate/);
    table.answer(9);
    table.until(/dawn$/);
    takeOut(table, 9);
    table.until(/talk/);
    expect(table.view().findings).toMatchObject([{ seat: 3, target: 9 }]);
  });

  test("undo puts the player back, and the night where it was", () => {
    const table = narrator("classic", { way: "cards" });
    const before = table.until(/heal\//);
    takeOut(table, 0);
    for (const _ of range(2)) table.undo();
    expect(table.place().cue).toEqual(before);
  });

  const moments = [
    ["cards", /who\//],
    ["cards", /dawn$|meeting\/done/],
    ["first-out", /first-out\//],
    ["first-out", /who\//],
  ];
  test.each(Object.keys(presets).flatMap((preset) => moments.map((each) => [preset, ...each])))(
    "%s, %s, at %s: the game goes on to its end with the true deal",
    (preset, way, moment) => {
      const table = narrator(preset, { way, size: 13, seed: `${preset} ${moment}` });
      table.answer(0);
      const [seat] = table.until(moment).leaving.seats;
      takeOut(table, seat);
      const { cue } = table.place();
      expect(cue.id).toBe(`news/removed/${seat}`);
      table.toTheEnd();
      const { events, result } = table.view();
      expect(eventsOf(events, "dealt").map(({ role }) => role)).toEqual(table.deal);
      expect(eventsOf(events, "removed")).toContainEqual(expect.objectContaining({ seat }));
      expect(result).not.toBeNull();
    },
  );
});
