import { describe, expect, it } from "vitest";
import { rulesFor, tableOf } from "../../../test/support/mafia.ts";
import { resolveRules } from "../rules.ts";
import { deckFor } from "./deck.ts";

const deckOf = (rules, players) => deckFor(resolveRules(rules).rules, players);
const refusedAs = (reason) =>
  expect.objectContaining({ code: "bad-rules", reason: expect.objectContaining(reason) });

describe("C1", () => {
  it("puts a role of the pack in a plain one's place, and any other in a townsperson's", () => {
    expect(deckOf({ mafia: 3, roles: { don: 1, witch: 1 } }, 10)).toEqual({
      mafia: 2,
      don: 1,
      detective: 1,
      healer: 1,
      witch: 1,
      townsperson: 4,
    });
  });

  it("reads a role's table by size, with none below its smallest", () => {
    const madmen = (players) => deckOf("jinro", players).madman;
    expect([5, 6, 7, 9, 10].map(madmen)).toEqual([1, 1, undefined, undefined, 1]);
    expect([7, 8].map((players) => deckOf("jinro", players).medium)).toEqual([undefined, 1]);
  });

  it.each([
    ["langrensha", 12, { mafia: 4, witch: 1, hunter: 1, idiot: 1, healer: 0, townsperson: 4 }],
    ["langrensha-9", 9, { mafia: 3, witch: 1, hunter: 1, healer: 0, townsperson: 3 }],
    [
      "langrensha-guard",
      12,
      { mafia: 3, enforcer: 1, witch: 1, hunter: 1, healer: 1, townsperson: 4 },
    ],
    ["jinro", 13, { mafia: 3, madman: 1, medium: 1, healer: 1, townsperson: 6 }],
  ])("deals %s for %i as its tables do", (preset, players, deck) => {
    expect(deckOf(preset, players)).toEqual({ detective: 1, ...deck });
  });

  it.each([
    [{ mafia: 1, roles: { don: 1, blocker: 1 } }, { type: "pack-too-small" }],
    [{ roles: { witch: 2 } }, { type: "only-one", role: "witch" }],
    [{ roles: { mason: 1 } }, { type: "never-alone", role: "mason" }],
    [{ roles: { apprentice: 1, detective: 0 } }, { type: "needs-role", needs: "detective" }],
    [{ ending: "showdown", roles: { cupid: 1 } }, { type: "ending-needs-two-sides" }],
    [{ ending: "last-turn", roles: { madman: 1 } }, { type: "ending-needs-two-sides" }],
    [{ ending: "showdown", roles: { jester: 1 } }, { type: "ending-needs-two-sides" }],
    [
      { ballot: "secret", captain: "double" },
      { type: "ballot-shows-weight", role: null },
    ],
    [
      { ballot: "secret", roles: { mayor: 1 } },
      { type: "ballot-shows-weight", role: "mayor" },
    ],
  ])("refuses %j", (rules, reason) => {
    expect(() => deckOf(rules, 12)).toThrow(refusedAs(reason));
  });

  it("counts the pack against all the others, and refuses an ending that already holds", () => {
    expect(deckOf(rulesFor("MM madman TT"), 5).madman).toBe(1);
    expect(() => deckOf(rulesFor("MM fox TT"), 5)).toThrow(refusedAs({ type: "already-ended" }));
  });

  it("keeps the deck as it was dealt when a role changes", () => {
    const table = tableOf("M cursed TTTT").advance().picks([0, "kill", 1]);
    expect(table.view().deck).toMatchObject({ mafia: 1, cursed: 1 });
  });
});

describe("at the deal", () => {
  const table = tableOf("M godfather madman mason mason TTT");
  const known = (viewer) =>
    table
      .view(viewer)
      .players.map(({ role }) => role ?? "")
      .join(" ")
      .trim()
      .split(/ +/);

  it("the pack know each other's roles, and not the madman, nor he them", () => {
    expect(known(0)).toEqual(["mafia", "godfather"]);
    expect(known(2)).toEqual(["madman"]);
    expect(table.sees(2, 2).side).toBe("mafia");
  });

  it("the masons know each other", () => {
    expect(known(3)).toEqual(["mason", "mason"]);
    expect(table.last("dealt", 4).partners).toEqual([3]);
  });
});
