// Moves that tell the record what happened at a narrator's table.

import { describe, expect, it } from "vitest";
import { dayOf, nightOf } from "../../../test/support/mafia.ts";
import { resumeMatch } from "../../index.ts";

const drawn = { narrated: "drawn" };
const late = { narrated: "late" };

describe("a victim who was drawn", () => {
  const drawing = (mark) =>
    nightOf("MM witch DTTTTT", { ghosts: "blind" })
      .act(0, "kill", 5, mark)
      .act(1, "kill", 5, mark)
      .advance();

  it("is the pack's secret, at night and by day", () => {
    const [table, twin] = [drawing(drawn), drawing({})];
    const outsiders = (each) => each.views().filter(({ you }) => you !== 0 && you !== 1);
    expect(outsiders(table)).toEqual(outsiders(twin));
    expect(outsiders(table.advance())).toEqual(outsiders(twin.advance()));
    expect(table.view(1).lapses).toMatchObject([{ type: "drawn", byNarrator: true }]);
    expect(twin.view(1).lapses).toBeUndefined();
  });

  it("is kept in the record", () => {
    const table = drawing(drawn);
    expect(resumeMatch(table.record()).view(0).lapses).toMatchObject([{ type: "drawn" }]);
  });

  it("was chosen after all, if one of the pack then picks them", () => {
    const table = nightOf("MMTTTTT").act(0, "kill", 5, drawn).act(1, "kill", 5).advance();
    expect(table.view(0).lapses).toBeUndefined();
  });
});

describe("a look that is entered late", () => {
  it("may be at a player who has left, and is the night's only look", () => {
    const table = nightOf("MMDTTTTT").remove(0);
    table.refuses("target-is-dead", { seat: 2, type: "investigate", target: 0 });
    table.act(2, "investigate", 0, late);
    expect(table.view(2).findings).toMatchObject([{ target: 0, side: "mafia" }]);
    for (const mark of [{}, late]) {
      table.refuses("already-investigated", { seat: 2, type: "investigate", target: 1, ...mark });
    }
  });

  it("needs the power, the night and another player", () => {
    const look = { seat: 1, type: "investigate", target: 0, ...late };
    const table = nightOf("MDHTTT");
    table.refuses("not-your-power", { ...look, seat: 3 });
    table.refuses("not-yourself", { ...look, target: 1 });
    table.remove(1).refuses("you-are-dead", look);
    dayOf("MDHTTT").refuses("wrong-phase", look);
  });
});

it.each([
  { type: "verdict", target: null, ...drawn },
  { type: "verdict", target: 1, ...late },
  { seat: 0, type: "kill", target: 1, narrated: true },
  { seat: 2, type: "heal", target: 1, ...drawn },
  { seat: 2, type: "heal", target: 1, ...late },
])("%j is malformed", (move) => {
  nightOf("MDHTTT").refuses("move-shape", move);
});
