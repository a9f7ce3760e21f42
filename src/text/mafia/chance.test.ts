import { describe, expect, it } from "vitest";
import { afterTalk, dayOf, nightOf } from "../../../test/support/mafia.ts";
import { sentenceOf } from "./events.ts";
import { happeningSentence, inHindsight } from "./hindsight.ts";

/** The story of a game that is ended by taking out the mafia, who sit first. */
function storyOf(table) {
  while (!table.result()) table.remove(table.living()[0]);
  const view = table.view();
  return inHindsight(view).map((told) => happeningSentence("en", view, told));
}

const said = (table, type) => sentenceOf("en", table.view(), table.last(type));
const nameOf = (table, seat) => table.view().players[seat].name;

describe("a night that is closed early", () => {
  it("is told as having had no pick, with the victim and the powers that went unused", () => {
    const table = nightOf("MMDHTTTTT").act(2, "investigate", 0).advance();
    const victim = nameOf(table, table.dead()[0]);
    const story = storyOf(table);
    expect(story).toContain(
      `No victim was chosen by the Mafia, so ${victim} was picked at random.`,
    );
    expect(story.filter((line) => line.includes("not used"))).toEqual([
      "H3 did not answer, so their power was not used.",
    ]);
  });

  it("is told as a split, if the mafia had picked differently", () => {
    const table = nightOf("MMTTTTTTT").act(0, "kill", 4).act(1, "kill", 5).advance();
    const victim = nameOf(table, table.dead()[0]);
    expect(storyOf(table)).toContain(
      `The choices of the Mafia were tied, so ${victim} was picked from them at random.`,
    );
  });

  it("is told as a draw even if the lot fell on a pass, or on one who then left", () => {
    const passed = Array.from({ length: 8 }, (_, seed) =>
      nightOf("MMTTTTTTT", { prey: "anyone" }, `${seed}`)
        .act(0, "kill", 4)
        .act(1, "pass")
        .advance(),
    ).find((table) => table.dead().length === 0);
    const left = nightOf("MM witch TTTTTT").advance();
    left.remove(left.view(0).victim).advance();
    for (const table of [passed, left]) {
      expect(storyOf(table)).toContain(
        "There was no clear choice by the Mafia, so chance decided.",
      );
    }
  });

  it("speaks of no chance where one pick stood alone", () => {
    expect(storyOf(nightOf("MMTTTTTTT").night(4)).join()).not.toMatch(/random|chance|not used/);
  });

  it("shows each lapse only to those who saw the picks, until the game is over", () => {
    const table = nightOf("MMHTTTTTT", { ghosts: "blind" }).advance();
    const lapsesOf = (seat) => table.view(seat).lapses?.map(({ type }) => type);
    expect([0, 1, 2].map(lapsesOf)).toEqual([["drawn"], ["drawn"], ["unused"]]);
    expect([null, 3, 4, 5, 6, 7, 8].flatMap((seat) => lapsesOf(seat) ?? [])).toEqual([]);
    expect(table.view().events.filter((event) => event.unanswered)).toEqual([]);
    storyOf(table);
    expect(lapsesOf(null)).toEqual(["unused", "drawn"]);
  });
});

describe("a step of the day that is closed early says who was late", () => {
  it.each(["open", "secret", "sealed"])("in a ballot that is %s", (ballot) => {
    const table = afterTalk("MTTTT", { ballot }).votes({ 0: 4, 1: 4, 2: 4 }).advance();
    expect(said(table, "tallied")).toBe(
      "T3 and T4 did not vote in time. The count: 3 votes for T4.",
    );
  });

  it("by a number, if they are many", () => {
    const table = afterTalk("MMTTTTTTT").votes({ 0: 4 }).advance();
    expect(said(table, "tallied")).toBe(
      "8 players did not vote in time. The count: 1 vote for T4.",
    );
  });

  it("in nominations", () => {
    const table = afterTalk("MTTTT", { nominations: "up-to-three" });
    table.act(0, "nominate", 1).act(1, "nominate", 0).act(2, "pass").act(3, "pass").advance();
    expect(said(table, "ballot-opened")).toMatch(
      /^T4 did not answer in time\. The vote is between/,
    );
  });

  it("in an election, at a captain's opening, and at their bequest", () => {
    const table = dayOf("MTTTT", { captain: "double", speeches: true });
    table.act(1, "stand").act(0, "pass").act(2, "pass").act(3, "pass").advance();
    expect(said(table, "elected")).toMatch(/^T4 did not answer in time\. T1 is Captain/);
    expect(said(table.advance(), "speeches-opened")).toMatch(
      /^T1 did not answer in time\. The order/,
    );
    expect(said(table.verdict(1).advance(), "bequeathed")).toBe(
      "T1 did not answer in time. There is no Captain any more.",
    );
  });

  it("in a last turn, alike for every hidden card", () => {
    const turnOf = (seat) => dayOf("M hunter TTTT", { reveal: "none" }).verdict(seat).advance();
    expect(said(turnOf(1), "spoke")).toBe("H1 did not answer in time. No shot was fired.");
    expect(said(turnOf(2), "spoke")).toBe("T2 did not answer in time. No shot was fired.");
  });

  it("but not where everyone answered", () => {
    const table = afterTalk("MTTTT").votes({ 0: 4, 1: 4, 2: 4, 3: 4, 4: 0 });
    expect(said(table, "tallied")).toBe("The count: 4 votes for T4 and 1 vote for M0.");
  });
});
