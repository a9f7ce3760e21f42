// Chance decides on the console, and the story says so.

import { describe, expect, test } from "vitest";
import { narrator } from "../../../../../../test/support/narrator.ts";
import { eventsOf, livingOf } from "../../../../../games/mafia/reading.ts";
import { happeningSentence, inHindsight } from "../../../../../text/mafia/hindsight.ts";
import { plain } from "../../../recap/sentences.ts";
import { tell } from "../../recap.ts";
import { DRAWN } from "./cue.ts";

/** The game is ended by taking out the mafia, who sit first. */
function toldOf({ view, play }) {
  while (!view().result) play({ type: "remove", target: livingOf(view())[0] });
  return {
    story: inHindsight(view()).map((told) => happeningSentence("en", view(), told)),
    outcomes: tell("en", view()).episodes.map(({ outcome }) => plain(outcome)),
  };
}

/** The console draws P9 for the mafia, and the healer protects P8. */
function afterDraw() {
  const table = narrator("classic");
  table.until(/kill/);
  table.answer(9, DRAWN);
  table.answer(8);
  return table;
}

const SENTENCE = "There was no agreement among the Mafia, so P9 was picked at random.";

describe("a victim whom the console drew", () => {
  test("is told as drawn, and not as the mafia's pick", () => {
    const table = afterDraw();
    table.until(/talk/);
    const { story, outcomes } = toldOf(table);
    expect(story.filter((line) => /P9/.test(line)).slice(0, 1)).toEqual([SENTENCE]);
    expect(outcomes[0]).toBe("P9 was picked at random, and killed");
  });

  test.each([
    ["stays drawn if the name is kept", 9, true],
    ["is the mafia's own if they change it", 5, false],
  ])("%s when the roles are called again", (_, victim, isDrawn) => {
    const table = afterDraw();
    for (const target of [11, 10]) {
      table.play({ type: "remove", target });
      table.until(/kill/);
      table.answer(victim);
      table.answer(8);
    }
    table.until(/talk/);
    expect(eventsOf(table.view().events, "killed")).toMatchObject([{ seat: victim }]);
    expect(toldOf(table).story.some((line) => /at random/.test(line))).toBe(isDrawn);
  });
});

test("a tied show of hands that chance settled is told so", () => {
  const table = narrator("dorm-mafia");
  table.until(/accused/);
  for (const given of [[0, 1], [2], [2], [0], [2], [2], [1]]) {
    table.answer(...given);
    if (table.place().cue.id.includes("/missing/")) table.press("Go on without them");
  }
  table.answer(0);
  const { story, outcomes } = toldOf(table);
  expect(story).toContainEqual(expect.stringMatching(/^P1 was put out at random, to break/));
  expect(outcomes).toContain("P1 was picked at random to be out, after a tie");
});
