import { describe, expect, it } from "vitest";
import { afterTalk, dayOf, nightOf, outcomes } from "../../../../test/support/mafia.ts";

const three = { nominations: "three" };
const upToThree = { nominations: "up-to-three" };

describe("M8", () => {
  it("ends the discussion when more than half are ready", () => {
    const table = dayOf("MTTTTT").act(0, "ready").act(1, "ready").act(2, "ready");
    expect(table.phase()).toBe("discuss");
    expect(table.act(3, "ready").view()).toMatchObject({
      phase: "vote",
      candidates: [0, 1, 2, 3, 4, 5],
    });
  });

  it("has no nominations or defence once three are alive", () => {
    const table = dayOf("MTTT", { ...three, defence: true })
      .remove(3)
      .advance();
    expect(table.view()).toMatchObject({ phase: "vote", candidates: [0, 1, 2] });
  });
});

it("M9 takes one nomination a player, until three stand", () => {
  const table = afterTalk("MTTTT", three).act(0, "nominate", 3, { text: "That hat." });
  expect(table.last("nominated")).toEqual({
    type: "nominated",
    seat: 0,
    target: 3,
    text: "That hat.",
  });
  table.refuses("already-answered", { seat: 0, type: "nominate", target: 2 });
  table.refuses("already-standing", { seat: 1, type: "nominate", target: 3 });
  table.refuses("not-yourself", { seat: 1, type: "nominate", target: 1 });
  table.refuses("must-nominate", { seat: 1, type: "pass" });
  expect(table.act(3, "nominate", 0).view().candidates).toEqual([3, 0]);
  expect(table.act(4, "nominate", 1).view()).toMatchObject({
    phase: "vote",
    candidates: [3, 0, 1],
  });
});

describe("M10", () => {
  const backing = (targets, switches) => {
    const table = afterTalk("MTTTTTT", { ...upToThree, ...switches });
    for (const [seat, target] of targets.entries()) {
      if (target === null) table.act(seat, "pass");
      else table.act(seat, "nominate", target);
    }
    return table;
  };

  it("stands the three most backed in the order first named, the earlier winning a tie", () => {
    expect(backing([6, 5, 4, 0, 0, 1, 1]).view()).toMatchObject({
      phase: "vote",
      candidates: [6, 0, 1],
    });
  });

  it("takes one answer from each", () => {
    backing([null]).refuses("already-answered", { seat: 0, type: "nominate", target: 1 });
  });

  it("makes everyone a candidate, with no defence, if fewer than two stand", () => {
    const table = backing([6, 6, null, null, null, null, null], { defence: true });
    expect(table.view()).toMatchObject({ phase: "vote", candidates: [0, 1, 2, 3, 4, 5, 6] });
  });
});

it("M11 hears the nominees in order", () => {
  const table = afterTalk("MTTTT", { ...three, defence: true });
  table.act(0, "nominate", 3).act(1, "nominate", 0).act(2, "nominate", 1);
  table.refuses("not-the-speaker", { seat: 0, type: "defend" });
  const { step } = table.view();
  table.act(3, "defend", undefined, { text: "I was asleep." });
  expect(table.last("defended")).toEqual({ type: "defended", seat: 3, text: "I was asleep." });
  expect(table.view().speaker).toBe(0);
  expect(table.view().step).not.toBe(step);
  expect(table.act(0, "defend").act(1, "defend").phase()).toBe("vote");
});

describe("M12", () => {
  it("lets a vote change until the last is cast", () => {
    const table = afterTalk("MTTTT").votes({ 0: 1, 1: 2, 2: 1, 3: 2 }).votes({ 0: 2 });
    expect(table.view().players[0]).toMatchObject({ voted: true, vote: 2 });
    table.refuses("not-yourself", { seat: 4, type: "vote", target: 4 });
    expect(table.votes({ 4: 1 }).last("lynched").seat).toBe(2);
  });

  it("allows a pass only with abstain", () => {
    afterTalk("MTTTT", { abstain: false }).refuses("must-vote", { seat: 0, type: "pass" });
    const passed = afterTalk("MTTTT", { abstain: true }).act(0, "pass");
    expect(passed.last("voted")).toEqual({ type: "voted", seat: 0, target: null });
  });

  it("shows of a secret ballot who has voted, and then the totals", () => {
    const table = afterTalk("MTTT", { ballot: "secret" }).votes({ 0: 1 });
    const seen = table.view(2);
    expect(seen.players[0]).toEqual({ name: "M0", alive: true, voted: true });
    expect(table.votes({ 0: 2 }).view(2)).toEqual(seen);
    expect(table.view(0).players[0].vote).toBe(2);
    table.votes({ 1: 2, 2: 1, 3: 2 });
    expect(table.last("tallied").totals.map((total) => total.votes)).toEqual([0, 1, 3, 0]);
    expect(table.last("voted")).toBeUndefined();
  });
});

it("M13 lynches nobody when passes match the leader", () => {
  const spared = afterTalk("MTTTT").votes({ 0: 1, 1: null, 2: 1, 3: null, 4: 0 });
  expect(spared.last("spared").by).toBe("passes");
  const lynched = afterTalk("MTTTT").votes({ 0: 1, 1: null, 2: 1, 3: 2, 4: 0 });
  expect(lynched.living()).toEqual([0, 2, 3, 4]);
});

describe("M14", () => {
  const split = { 0: 1, 1: 2, 2: 1, 3: 2, 4: 1, 5: 2 };

  it("holds revotes among the tied, up to the limit, and then spares them", () => {
    const table = afterTalk("MTTTTT", { revotes: 2, tie: "nobody" }).votes(split);
    expect(table.view()).toMatchObject({ phase: "vote", candidates: [1, 2] });
    table.refuses("not-a-candidate", { seat: 1, type: "vote", target: 0 });
    expect(table.votes(split).phase()).toBe("vote");
    expect(table.votes(split).last("spared").by).toBe("tie");
  });

  it("or draws one of them by lot", () => {
    const lynched = (seed) =>
      afterTalk("MTTTTT", { revotes: 0, tie: "lot" }, seed).votes(split).last("lynched").seat;
    expect(outcomes(lynched)).toEqual([1, 2]);
  });

  it("holds no revote with two alive", () => {
    const table = dayOf("MTT", { ending: "wipeout", revotes: 5, tie: "lot" }).remove(2).advance();
    expect(table.votes({ 0: 1, 1: 0 }).last("lynched").by).toBe("lot");
  });
});

it("M15 lets a detective show their card once, by day, and not their findings", () => {
  const table = nightOf("MDTTT", { badge: true }).act(1, "investigate", 0);
  table.refuses("wrong-phase", { seat: 1, type: "show" });
  table.night(4).refuses("no-badge", { seat: 0, type: "show" });
  expect(table.view(1).moves.map((move) => move.type)).toEqual(["ready", "show"]);
  const { players } = table.act(1, "show").view();
  expect([players[1].role, players[0].side]).toEqual(["detective", undefined]);
  table.refuses("already-shown", { seat: 1, type: "show" });
  dayOf("MDTTT", { badge: false }).refuses("no-badge", { seat: 1, type: "show" });
});

describe("M16", () => {
  const claim = { seat: 0, type: "claim", role: "detective" };
  const talkOut = (table) => {
    for (let said = 0; said < 4; said++) table.play(claim);
    table.act(0, "report", 1, { side: "mafia" }).refuses("talked-out", claim);
  };

  it("allows five claims and reports a day, true or not, and five more in the showdown", () => {
    const table = dayOf("MTTTTT", { ending: "showdown" });
    talkOut(table);
    expect(table.view().events.slice(-2)).toEqual([
      { type: "claimed", seat: 0, role: "detective" },
      { type: "reported", seat: 0, target: 1, side: "mafia" },
    ]);
    expect(table.view().players[1].side).toBeUndefined();
    table.verdict(5).refuses("wrong-phase", claim);
    talkOut(table.night(4));
    talkOut(table.remove(3));
    expect(table.phase()).toBe("showdown");
  });

  it("can be forbidden", () => {
    dayOf("MTTTT", { claims: "forbidden" }).refuses("claims-forbidden", claim);
  });
});
