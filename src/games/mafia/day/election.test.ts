import { describe, expect, it } from "vitest";
import { dayOf, nightOf } from "../../../../test/support/mafia.ts";

const CAPTAIN = { captain: "double" };

/** These stand, and the rest pass. */
function standing(seats, table = dayOf("MMTTTTT", CAPTAIN)) {
  for (const seat of table.living()) table.act(seat, seats.includes(seat) ? "stand" : "pass");
  return table;
}

const outcome = (table) => [table.view().captain, table.last("elected")?.by, table.phase()];

describe("C16", () => {
  it("opens the first day, and no other, with an election", () => {
    const table = nightOf("MTTTTT", CAPTAIN).picks([0, "kill", 1]);
    expect([table.phase(), table.dead()]).toEqual(["stand", [1]]);
    table.act(2, "stand").refuses("already-answered", { seat: 2, type: "pass" });
    expect(outcome(table.advance())).toEqual([2, "unopposed", "discuss"]);
    expect(table.verdict(null).picks([0, "kill", 3]).phase()).toBe("discuss");
  });

  it("has no captain if all stand, or none does", () => {
    expect(outcome(standing([0, 1, 2, 3, 4, 5, 6]))).toEqual([null, "all-stood", "discuss"]);
    expect(outcome(standing([]))).toEqual([null, "no-candidates", "discuss"]);
  });

  it("has the candidates speak in seat order, and any of them withdraw", () => {
    const table = standing([4, 1, 2, 5]);
    table.refuses("not-the-speaker", { seat: 2, type: "done" });
    table.refuses("not-standing", { seat: 0, type: "withdraw" });
    expect(table.act(1, "done").view()).toMatchObject({ speaker: 2, speakers: [4, 5] });
    expect(table.act(2, "withdraw").view()).toMatchObject({ speaker: 4, candidates: [1, 4, 5] });
    expect(outcome(table.act(1, "withdraw").act(5, "withdraw"))).toEqual([
      4,
      "unopposed",
      "discuss",
    ]);
  });

  it("lets only those who never stood vote, and the leader wins however many pass", () => {
    const table = standing([0, 1, 2], dayOf("MMTTTTT", { ...CAPTAIN, abstain: false }))
      .act(2, "withdraw")
      .until("elect");
    table.refuses("candidates-do-not-vote", { seat: 2, type: "vote", target: 0 });
    expect(outcome(table.votes({ 3: 1, 4: null, 5: null, 6: null }))).toEqual([
      1,
      "vote",
      "discuss",
    ]);
  });

  it("has tied leaders campaign once more, and then gives up", () => {
    const tie = { 3: 0, 4: 0, 5: 2, 6: 2 };
    const table = standing([0, 1, 2]).until("elect").votes(tie);
    expect(table.view()).toMatchObject({ phase: "campaign", candidates: [0, 2] });
    expect(outcome(table.until("elect").votes(tie))).toEqual([null, "tie", "discuss"]);
    expect(outcome(standing([0, 1]).until("elect").advance())).toEqual([
      null,
      "no-votes",
      "discuss",
    ]);
  });

  it.each([
    ["double", 2],
    ["one-and-a-half", 1.5],
  ])("counts the captain's vote and pass as %s", (captain, weight) => {
    const tally = (votes) =>
      standing([2], dayOf("M T mayor TTTT", { captain }))
        .until("vote")
        .votes(votes)
        .advance()
        .last("tallied");
    expect(tally({ 2: 0 }).totals[0].votes).toBe(weight);
    expect(tally({ 2: null }).passes).toBe(weight);
    const mayor = standing([2], dayOf("M T mayor TTTT", { captain }))
      .act(2, "show")
      .until("vote")
      .votes({ 2: 0 });
    expect(mayor.advance().last("tallied").totals[0].votes).toBe(2);
  });

  describe("before dawn", () => {
    const held = (...picks) =>
      nightOf("MM tracker cursed witch TTTT", {
        ...CAPTAIN,
        election: "before-dawn",
        confess: true,
      }).picks([2, "track", 0], ...picks);

    it("holds back deaths, results and changes, so that the dying take part", () => {
      const table = held([0, "kill", 3], [4, "poison", 5]);
      expect([
        table.dead(),
        table.last("tracked", 2),
        table.sees(3, 3).role,
        table.view(4).spent,
      ]).toEqual([[], undefined, "cursed", []]);
      standing([5], table);
      expect([table.dead(), table.last("tracked", 2).visited, table.sees(3, 3).role]).toEqual([
        [5],
        [3],
        "mafia",
      ]);
      expect(table.view()).toMatchObject({ phase: "bequeath", speaker: 5 });
    });

    it("drops from the dawn whoever is out by then", () => {
      const table = held([0, "kill", 5]).remove(5).advance();
      expect(table.told("killed", "quiet-night")).toEqual(["quiet-night undefined"]);
    });

    it("C20: a confession ends it with no captain, the dawn follows, and so does the night", () => {
      const table = held([0, "kill", 5]).act(1, "confess");
      expect(table.told("confessed", "killed")).toEqual(["confessed 1", "killed 5"]);
      expect(outcome(table)).toEqual([null, "confession", "night"]);
      expect(table.picks([0, "kill", 6]).phase()).toBe("discuss");
    });

    it("keeps the night for the story if a removal ends the game first", () => {
      const table = held([0, "kill", 5]).remove(0, 1);
      expect([table.result().side, table.last("night-told").picks.length]).toEqual(["town", 2]);
    });
  });
});

describe("C25 and C26, in an election", () => {
  it("ends it on appoint, and refuses a verdict", () => {
    const table = standing([0, 1]);
    table.refuses("wrong-phase", { type: "verdict", target: 0 });
    table.play({ type: "appoint", target: 5 });
    expect(outcome(table)).toEqual([5, "appointed", "discuss"]);
    table.refuses("wrong-phase", { type: "appoint", target: null });
  });

  it("counts what there is on advance", () => {
    expect(standing([0, 1]).until("elect").votes({ 2: 1 }).advance().view().captain).toBe(1);
  });

  it("voids votes for a removed candidate, and elects the last one left", () => {
    const table = standing([2, 3, 4]).until("elect").votes({ 0: 2, 1: 3 }).remove(2);
    expect([0, 1].map((seat) => table.sees(null, seat).voted)).toEqual([false, true]);
    expect(outcome(table.remove(4)).slice(0, 2)).toEqual([3, "unopposed"]);
  });
});
