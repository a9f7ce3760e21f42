import { describe, expect, it } from "vitest";
import { afterTalk, dayOf, nightOf, outcomes } from "../../../../test/support/mafia.ts";

function speakers(table) {
  const spoke = [];
  while (table.phase() === "speech") {
    spoke.push(table.view().speaker);
    table.act(spoke.at(-1), "done");
  }
  return spoke;
}

function withCaptain(seat, letters, switches) {
  const table = dayOf(letters, { captain: "double", ...switches });
  table.play({ type: "appoint", target: seat });
  return table;
}

describe("C17", () => {
  const SPEECHES = { speeches: true };

  it("goes up the seats from the lowest, or from after whoever was last out", () => {
    expect(speakers(dayOf("MTTTT", SPEECHES))).toEqual([0, 1, 2, 3, 4]);
    const table = nightOf("MTTTTT", SPEECHES).picks([0, "kill", 3]);
    expect([speakers(table), table.phase()]).toEqual([[4, 5, 0, 1, 2], "vote"]);
  });

  it("has a captain open with either neighbour, and speak last", () => {
    const table = withCaptain(2, "MTTTTT", SPEECHES).remove(1);
    expect(table.targets(2, "open")).toEqual([0, 3]);
    table.refuses("open-first", { seat: 2, type: "done" });
    table.refuses("not-a-neighbour", { seat: 2, type: "open", target: 4 });
    expect(speakers(table.act(2, "open", 0))).toEqual([0, 5, 4, 3, 2]);
  });

  it("C25: opens up the seats on advance, and ends a speech on the next", () => {
    expect(speakers(withCaptain(2, "MTTTT", SPEECHES).advance(2))).toEqual([4, 0, 1, 2]);
  });

  it("C26: passes over a removed speaker", () => {
    expect(speakers(dayOf("MTTTTT", SPEECHES).remove(3).act(0, "done").remove(1))).toEqual([
      2, 4, 5,
    ]);
    expect(speakers(withCaptain(2, "MTTTT", SPEECHES).remove(2))).toEqual([3, 4, 0, 1]);
  });
});

describe("C18", () => {
  const nextDay = (letters, switches) =>
    dayOf(letters, { prey: "anyone", reveal: "none", ...switches })
      .verdict(1)
      .picks();

  it("spares a lynched idiot, shows their card, and ends the day", () => {
    const table = dayOf("M idiot TTT", { reveal: "none" }).verdict(1);
    expect(table.sees(null, 1)).toMatchObject({ alive: true, role: "idiot", voteless: true });
    expect(table.phase()).toBe("night");
  });

  it("leaves them out of every later ballot, which does not wait for them", () => {
    const table = nextDay("M idiot TTT");
    table.refuses("spared-already", { type: "verdict", target: 1 });
    table.advance().refuses("no-vote", { seat: 1, type: "vote", target: 0 });
    expect(table.view().candidates).toEqual([0, 2, 3, 4]);
    expect(table.votes({ 0: 2, 2: 3, 3: 2, 4: 2 }).dead()).toEqual([2]);
  });

  it("lets them nominate, never be nominated, and does not count them among the three", () => {
    const table = nextDay("M idiot TTT", { nominations: "three" }).advance().act(1, "nominate", 0);
    table.refuses("spared-already", { seat: 2, type: "nominate", target: 1 });
    expect(nextDay("M idiot TT", { nominations: "three" }).advance().phase()).toBe("vote");
  });

  it("has them bequeath if they are captain", () => {
    const table = withCaptain(1, "M idiot TTT").verdict(1);
    expect(table.targets(1, "bequeath")).toEqual([0, 2, 3, 4]);
  });

  it("lynches nobody with fewer than two candidates", () => {
    const table = nextDay("M idiot T", { ending: "wipeout" }).remove(2).advance();
    expect([table.last("spared").by, table.phase()]).toEqual(["no-contest", "night"]);
  });
});

it("counts a mayor's vote twice once their card is shown", () => {
  const table = afterTalk("M mayor TTT").votes({ 1: 0, 0: 2 });
  expect(table.act(1, "show").advance().dead()).toEqual([0]);
  expect(afterTalk("M mayor TTT").votes({ 1: 0, 0: 2 }).advance().last("tied").seats).toEqual([
    0, 2,
  ]);
});

it("does not let a mayor show in the showdown", () => {
  dayOf("M mayor TT", { ending: "showdown" })
    .verdict(3)
    .refuses("wrong-phase", { seat: 1, type: "show" });
});

describe("C19", () => {
  it("kills one of the pack, with no shot, and ends the day", () => {
    const table = dayOf("M enforcer knight TTTT").act(2, "duel", 1);
    expect([table.dead(), table.phase(), table.sees(null, 2).role]).toEqual([
      [1],
      "night",
      "knight",
    ]);
    table.picks([0, "kill", 3]).refuses("used-up", { seat: 2, type: "duel", target: 0 });
    const hidden = dayOf("M enforcer knight TTTT", { reveal: "none" }).act(2, "duel", 1);
    expect(hidden.offers(1)).toEqual(["done"]);
  });

  it("kills the knight against anyone else, and the day goes on", () => {
    const table = dayOf("M madman knight TTTT").act(3, "ready").act(2, "duel", 1);
    expect([table.dead(), table.phase(), table.sees(null, 3).ready]).toEqual([
      [2],
      "discuss",
      false,
    ]);
    const speeches = dayOf("MT knight TTT", { speeches: true }).act(0, "done").act(2, "duel", 3);
    expect(speakers(speeches)).toEqual([1, 3, 4, 5]);
  });

  it("is for a knight, in the talk alone", () => {
    dayOf("M knight TTT").refuses("cannot-duel", { seat: 2, type: "duel", target: 0 });
    afterTalk("M knight TTT").refuses("wrong-phase", { seat: 1, type: "duel", target: 0 });
  });
});

describe("C20", () => {
  it("shows the card of one of the pack, who dies with no shot, and ends the day", () => {
    const table = dayOf("M enforcer TTTT", { confess: true, reveal: "none" }).act(1, "confess");
    expect([table.sees(null, 1), table.phase()]).toMatchObject([
      { alive: false, role: "enforcer" },
      "night",
    ]);
  });

  it("is refused without the custom, outside the pack, and in a ballot", () => {
    const confession = { seat: 0, type: "confess" };
    dayOf("MMTTT").refuses("cannot-confess", confession);
    dayOf("madman MTTT", { confess: true }).refuses("cannot-confess", confession);
    afterTalk("MMTTT", { confess: true }).refuses("wrong-phase", confession);
  });
});

describe("C21", () => {
  const tied = (switches) =>
    afterTalk("MTTTTTT", { runoff: true, ...switches })
      .votes({ 0: 3, 1: 3, 3: 2, 4: 2 })
      .advance();

  it("has the tied speak in seat order, and not vote", () => {
    const table = tied();
    expect(table.view()).toMatchObject({ phase: "defence", speaker: 2, speakers: [3] });
    table.until("vote").refuses("tied-do-not-vote", { seat: 2, type: "vote", target: 3 });
    expect(table.votes({ 0: 2, 1: 2, 4: 2, 5: 3, 6: 3 }).dead()).toEqual([2]);
  });

  it("lets tie decide at once if that leaves no voter", () => {
    const circle = (tie, seed) =>
      afterTalk("MTTT", { runoff: true, tie }, seed).votes({ 0: 1, 1: 2, 2: 3, 3: 0 });
    expect(circle("nobody").last("spared").by).toBe("tie");
    expect(outcomes((seed) => circle("lot", seed).last("lynched").seat)).toEqual([0, 1, 2, 3]);
  });

  it("lets the tied vote again if a removal reopens the ballot on all", () => {
    expect(tied().until("vote").remove(3).offers(2)).toContain("vote");
  });
});

describe("C22", () => {
  it("allows a vote for oneself with selfVote", () => {
    expect(afterTalk("MTTT", { selfVote: true }).targets(1, "vote")).toEqual([0, 1, 2, 3]);
  });

  it("lynches on one vote when passes are ignored, and nobody on none", () => {
    const ballot = (first) =>
      afterTalk("MTTTT", { passes: "ignored" }).votes({
        0: first,
        1: null,
        2: null,
        3: null,
        4: null,
      });
    expect([ballot(1).dead(), ballot(null).dead()]).toEqual([[1], []]);
  });

  it("shows who has voted in a sealed ballot, and every vote at its close", () => {
    const table = afterTalk("MTTTT", { ballot: "sealed" })
      .act(2, "vote", 0, { text: "Why" })
      .votes({ 1: 0 })
      .votes({ 1: 2 });
    expect([table.sees(0, 1), table.last("voted")]).toEqual([
      { name: "T1", alive: true, voted: true },
      undefined,
    ]);
    expect(
      table
        .advance()
        .view()
        .events.filter(({ type }) => type === "voted"),
    ).toEqual([
      { type: "voted", seat: 1, target: 2 },
      { type: "voted", seat: 2, target: 0 },
    ]);
  });

  it("starts a sealed ballot afresh after a removal", () => {
    expect(
      afterTalk("MTTTTT", { ballot: "sealed" }).votes({ 1: 0 }).remove(5).sees(null, 1).voted,
    ).toBe(false);
  });
});

describe("C27", () => {
  it("lets the living claim any role and report any side, whoever has the floor", () => {
    const table = dayOf("MTTTT", { lastWords: "always" }).verdict(4);
    table.act(1, "claim", undefined, { role: "piper" }).act(2, "report", 0, { side: "alone" });
    expect(table.told("claimed", "reported")).toEqual(["claimed 1", "reported 2"]);
  });

  it("allows three accusations a day, whatever claims says", () => {
    const table = dayOf("MTTTT", { claims: "forbidden", prey: "anyone" });
    for (const target of [0, 2, 0]) table.act(1, "accuse", target);
    table.refuses("accused-enough", { seat: 1, type: "accuse", target: 0 });
    expect([table.last("accused"), table.offers(2)]).toEqual([
      { type: "accused", seat: 1, target: 0 },
      ["ready"],
    ]);
    table.verdict(null).refuses("wrong-phase", { seat: 1, type: "accuse", target: 0 });
    expect(table.picks().view(1).accusationsLeft).toBe(3);
  });

  it("carries the reason for an open vote", () => {
    expect(afterTalk("MTTT").act(1, "vote", 0, { text: "Too quiet" }).last("voted").text).toBe(
      "Too quiet",
    );
  });
});
