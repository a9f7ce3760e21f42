import { describe, expect, it } from "vitest";
import { dayOf, nightOf, rolesOf, tableOf } from "../../../test/support/mafia.ts";
import { startMatch } from "../../index.ts";

const names = (count) => Array.from({ length: count }, (_, seat) => `P${seat}`);
const start = (rules, count, deal) => startMatch({ rules, players: names(count), seed: "s", deal });

describe("M1", () => {
  it.each([
    ["killer-in-the-night", 8, [2, 1, 1, 4]],
    ["werewolf", 40, [2, 1, 1, 36]],
    ["mafia-vs-mob", 8, [2, 0, 0, 6]],
    ["dorm-mafia", 9, [3, 1, 1, 4]],
    ["midnight-crew", 15, [2, 1, 1, 11]],
    ["midnight-crew", 16, [3, 1, 1, 11]],
    ["midnight-crew", 40, [6, 1, 1, 32]],
    ["classic", 7, [1, 1, 1, 4]],
    [{ mafia: "1/10" }, 5, [1, 1, 1, 2]],
    [{ roles: { healer: 2 } }, 8, [2, 1, 2, 3]],
  ])("deals %j to %i players", (rules, count, deck) => {
    const match = start(rules, count);
    const dealt = names(count).map((_, seat) => match.view(seat).players[seat].role);
    const counts = rolesOf("MDHT").map((role) => dealt.filter((each) => each === role).length);
    expect(counts).toEqual(deck);
  });

  it("tells the mafia of each other, and nobody else of anyone", () => {
    const table = tableOf("MDHTMT");
    const known = (seat) =>
      table.view(seat).players.flatMap((player, of) => (player.role ? [of] : []));
    expect([0, 1, 3, 4, null].map(known)).toEqual([[0, 4], [1], [3], [0, 4], []]);
  });

  it.each([
    ["too-few-players", "classic", 4],
    ["too-many-players", "classic", 41],
    ["too-many-roles", { roles: { detective: 4 } }, 5],
    ["no-mafia", { mafia: { 9: 2 } }, 8],
    ["too-many-mafia", { mafia: 3 }, 6],
    ["already-ended", { minPlayers: 3, ending: "showdown" }, 3],
  ])("refuses %s", (type, rules, count) => {
    const reason = expect.objectContaining({ type });
    expect(() => start(rules, count)).toThrow(
      expect.objectContaining({ code: "bad-rules", reason }),
    );
  });

  it.each([[rolesOf("MMDHT")], [rolesOf("MDHT")], ["MDHTT"], [null], [[...rolesOf("MDHT"), "x"]]])(
    "refuses the deal %j",
    (deal) => expect(() => start("classic", 5, deal)).toThrow(/1 mafia, 1 detective/),
  );
});

describe("M2", () => {
  it("waits for every player to be ready", () => {
    const table = tableOf("MDHTT");
    for (const seat of [0, 1, 2, 3]) table.act(seat, "ready");
    expect(table.view().players.map((player) => player.ready)).toEqual([
      true,
      true,
      true,
      true,
      false,
    ]);
    table.refuses("already-ready", { seat: 0, type: "ready" });
    expect(table.act(4, "ready").phase()).toBe("night");
  });

  it("counts a round each time the starting half comes again", () => {
    const at = (table) => `${table.phase()} ${table.view().round}`;
    const byDay = dayOf("MTTTTTTT");
    expect([at(byDay), at(byDay.verdict(null)), at(byDay.night(1))]).toEqual([
      "discuss 1",
      "night 1",
      "discuss 2",
    ]);
    const byNight = nightOf("MTTTTTTT");
    expect([at(byNight), at(byNight.night(1)), at(byNight.verdict(null))]).toEqual([
      "night 1",
      "discuss 1",
      "night 2",
    ]);
  });
});
