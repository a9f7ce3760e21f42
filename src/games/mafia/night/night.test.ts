import { describe, expect, it } from "vitest";
import { nightOf } from "../../../../test/support/mafia.ts";
import { calledRoles } from "./plan.ts";

describe("M3", () => {
  it("gives every living player something to pick", () => {
    const table = nightOf("MMDHTT");
    expect(table.targets(0, "kill")).toEqual([2, 3, 4, 5]);
    expect(table.targets(2, "investigate")).toEqual([0, 1, 3, 4, 5]);
    expect(table.targets(3, "heal")).toEqual([0, 1, 2, 3, 4, 5]);
    expect(table.targets(4, "suspect")).toEqual([0, 1, 2, 3, 5]);
    table.refuses("not-a-partner", { seat: 0, type: "kill", target: 1 });
    table.refuses("not-your-power", { seat: 4, type: "kill", target: 5 });
    table.refuses("use-your-power", { seat: 0, type: "suspect", target: 5 });
  });

  it("lets a power with no legal target suspect", () => {
    const rules = { selfHeal: false, repeatHeal: false, ending: "wipeout" };
    const table = nightOf("MHT", rules).night(2, 0).verdict(null);
    expect(table.view(1).moves).toMatchObject([{ type: "suspect", target: 0 }]);
  });
});

describe("M4", () => {
  it("allows healing oneself only with selfHeal", () => {
    nightOf("MHTTT", { selfHeal: false }).refuses("no-self-heal", {
      seat: 1,
      type: "heal",
      target: 1,
    });
    expect(nightOf("MHTTT", { selfHeal: true }).targets(1, "heal")).toContain(1);
  });

  it("allows last night's patient only with repeatHeal", () => {
    const second = (repeatHeal) => nightOf("MHTTTT", { repeatHeal }).night(2, 2).verdict(null);
    expect(second(true).targets(1, "heal")).toContain(2);
    const table = second(false);
    table.refuses("no-repeat-heal", { seat: 1, type: "heal", target: 2 });
    expect(table.night(3).verdict(null).targets(1, "heal")).toContain(2);
  });
});

describe("M5", () => {
  it("tells the detective a side at once, for good, and then lets them suspect", () => {
    const table = nightOf("MDHTT").act(1, "investigate", 0);
    expect(table.view(1).players[0]).toEqual({ name: "M0", alive: true, side: "mafia" });
    table.refuses("already-investigated", { seat: 1, type: "investigate", target: 2 });
    expect(table.act(1, "suspect", 3).view(1).players[1].pick).toBe(0);
    expect(table.night(4).view(1).players[0].side).toBe("mafia");
  });

  it("tells the exact role in round 1 alone, with firstLook", () => {
    const table = nightOf("MDHTTT", { firstLook: "role" }).act(1, "investigate", 2);
    table.night(5).verdict(null).act(1, "investigate", 3);
    expect(table.view(1).players[2]).toMatchObject({ role: "healer", side: "town" });
    expect(table.view(1).players[3]).toEqual({ name: "T3", alive: true, side: "town" });
  });

  it("lets any other pick change, and goes on listing them all", () => {
    const table = nightOf("MDHTT").act(0, "kill", 3).act(0, "kill", 4);
    expect(table.targets(0, "kill")).toEqual([1, 2, 3, 4]);
    expect(table.advance().living()).toEqual([0, 1, 2, 3]);
  });
});

it("M6 shows the mafia's picks to each other, and nothing to anyone else", () => {
  const table = nightOf("MMDHTTT");
  const before = [null, 5, 6].map(table.view);
  table.act(0, "kill", 5).act(2, "investigate", 5).act(3, "heal", 5).act(4, "suspect", 5);
  expect([null, 5, 6].map(table.view)).toEqual(before);
  expect(table.view(1).players.flatMap((player) => player.pick ?? [])).toEqual([5]);
});

describe("M7", () => {
  const allBut = (heal) =>
    nightOf("MMDHTTT")
      .act(2, "investigate", 0)
      .act(3, "heal", heal)
      .act(4, "suspect", 0)
      .act(5, "suspect", 0)
      .act(6, "suspect", 0);

  it("waits until all have picked and the mafia agree", () => {
    const table = allBut(3).act(0, "kill", 4).act(1, "kill", 5);
    expect(table.phase()).toBe("night");
    expect(table.act(1, "kill", 4).last("killed").seat).toBe(4);
    expect(table.phase()).toBe("discuss");
  });

  it("announces a save as a quiet night, naming no one", () => {
    const table = allBut(4).act(0, "kill", 4).act(1, "kill", 4);
    expect(table.view(4).events.slice(-2)).toEqual([
      { type: "quiet-night", round: 1 },
      { type: "day-began", round: 1 },
    ]);
    expect(table.living()).toHaveLength(7);
  });

  it("lets the attacked act that same night", () => {
    const table = nightOf("MDHTT", { ghosts: "blind" })
      .act(0, "kill", 1)
      .act(1, "investigate", 0)
      .advance();
    expect(table.view(1).players[1].alive).toBe(false);
    expect(table.view(1).players[0].side).toBe("mafia");
  });
});

it("calls the roles that a partial nightOrder leaves out after those that it names", () => {
  const called = (nightOrder) => calledRoles(nightOf("MDHTT", { nightOrder }).view(), "midnight");
  expect(called(["detective"])).toEqual(["detective", "mafia", "healer"]);
  expect(called([])).toEqual(["mafia", "healer", "detective"]);
});
