// The console asks before it goes on without a choice that somebody could still make.

import { describe, expect, test } from "vitest";
import { narrator } from "../../../../../../test/support/narrator.ts";
import { range } from "../../../../../engine/plain.ts";
import { placeIn } from "./cue.ts";
import { matchScript } from "./match.ts";
import { prompterFor } from "./prompter.ts";

const labelsOf = ({ ask }) => ask.buttons.map(({ label }) => label);

describe("one hand among nine", () => {
  function counted(rules = {}) {
    const table = narrator({ start: "day", ...rules }, { size: 9 });
    table.until(/accused/);
    table.answer(5, 6);
    table.answer(1);
    while (table.place().cue.ask.type === "hands") table.answer(0);
    return table;
  }

  test("puts nobody out until the other eight have been asked about", () => {
    const { place, press } = counted();
    expect(place().cue.title).toBe("8 players have not voted");
    press("Go on without them");
    expect(place().cue.title).toBe("P5 is voted out");
  });

  test("can be counted again", () => {
    const { place, press, answer } = counted();
    press("Count again");
    for (const hands of [3, 6]) answer(hands);
    expect(place().cue.title).toBe("P6 is voted out");
  });

  test("loses to eight who vote for nobody, where the rules let them (M13)", () => {
    const { place, press } = counted();
    press("They vote for nobody");
    expect(place().cue.title).toBe("Nobody is voted out");
    expect(labelsOf(counted({ abstain: false }).place().cue)).not.toContain("They vote for nobody");
  });

  test("loses to eight who vote for a player who was not accused", () => {
    const { place, press, answer } = counted();
    press("Add a suspect");
    answer(0);
    answer(8);
    expect(place().cue.title).toBe("P0 is voted out");
  });
});

test("one who is accused alone is not missed among the voters", () => {
  const { until, answer, place } = narrator({ start: "day", abstain: false }, { size: 9 });
  until(/accused/);
  answer(5);
  answer(8);
  expect(place().cue.title).toBe("P5 is voted out");
});

test("an election asks about the hands that stayed down", () => {
  const { until, answer, place, play } = narrator({ start: "day", captain: "double" }, { size: 9 });
  until(/election/);
  play(...range(9).map((seat) => ({ seat, type: seat < 2 ? "stand" : "pass" })));
  until(/hands/);
  answer(1);
  answer(0);
  expect(place().cue.title).toBe("6 players have not voted");
  expect(labelsOf(place().cue)).toEqual(["Count again", "Go on without them"]);
});

describe("a step that is being played on phones", () => {
  function warningAfter(rules, ...moves) {
    const { play, view } = narrator({ start: "day", ...rules }, { size: 5 });
    play({ type: "advance" }, { type: "advance" }, ...moves);
    const prompter = prompterFor(view(), { language: "en", seed: "", phones: range(5) });
    const { cue } = placeIn(matchScript(prompter, view(), false), {});
    return cue.ask.buttons[0].warning?.join(" ");
  }

  test("is not closed on a tie that chance will settle without saying so", () => {
    const votes = [0, 1].map((seat) => ({ seat, type: "vote", target: 1 - seat }));
    expect(warningAfter({ tie: "lot", revotes: 0 }, ...votes)).toMatch(
      /without 3 players.*P2, P3,? and P4 have not.*at random/,
    );
    expect(warningAfter({ tie: "nobody" }, ...votes)).not.toContain("random");
  });

  test("does not draw nominees without saying so (M23)", () => {
    expect(
      warningAfter({ nominations: "three" }, { seat: 0, type: "nominate", target: 1 }),
    ).toContain("Pick 2 more names at random?");
  });
});

test("a narrator who taps two of the pack in the showdown is told before any move is refused", () => {
  const { until, answer, place, play } = narrator({ mafia: 2, ending: "showdown" }, { size: 5 });
  play({ type: "advance" }, { type: "remove", target: 4 });
  until(/showdown\/pair/);
  answer(0, 1);
  expect(place().cue).toMatchObject({
    title: "P0 and P1 cannot shake hands",
    ask: { buttons: [] },
  });
});
