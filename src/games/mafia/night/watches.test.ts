// Who answers in which watch, and what they may pick.

import { describe, expect, it } from "vitest";
import { nightOf, outcomes } from "../../../../test/support/mafia.ts";
import { calledRoles } from "./plan.ts";

function watchesHeld(table) {
  const held = [];
  for (; table.phase() === "night"; table.advance()) held.push(table.view().watch);
  return held;
}

/** With no pick the pack attack nobody, so a skipped night changes nothing. */
const CALM = { prey: "anyone" };

describe("C2", () => {
  it("holds a watch only when the deck has a role that acts in it tonight", () => {
    const table = nightOf("M cupid witch TTT", CALM);
    expect(watchesHeld(table)).toEqual(["dusk", "midnight", "late"]);
    expect(watchesHeld(table.verdict(null))).toEqual(["midnight", "late"]);
    expect(watchesHeld(nightOf("M witch TTT", { firstNight: "peaceful" }))).toEqual(["midnight"]);
  });

  it.each([
    ["all", ["midnight"]],
    ["none", ["midnight", "late"]],
  ])("drops a dead role's watch only if all have seen its card (reveal: %s)", (reveal, held) => {
    const table = nightOf("M witch TTTT", { ...CALM, reveal })
      .picks()
      .verdict(1);
    expect(watchesHeld(table)).toEqual(held);
  });

  it("calls a watch's roles in nightOrder, and the rest in the cast's order", () => {
    const view = nightOf("M tracker bodyguard lookout D witch TT", {
      nightOrder: ["lookout"],
    }).view();
    expect(calledRoles(view, "midnight")).toEqual([
      "lookout",
      "mafia",
      "detective",
      "bodyguard",
      "tracker",
    ]);
    expect(calledRoles(view, "late")).toEqual(["witch"]);
  });

  it("calls a detective while an apprentice's card is unseen", () => {
    const table = nightOf("MD apprentice TTTT", CALM).remove(1);
    expect(calledRoles(table.view(), "midnight")).toContain("detective");
    expect(calledRoles(table.remove(2).view(), "midnight")).not.toContain("detective");
  });
});

describe("C3", () => {
  it("has everyone answer in each watch: a power, a pass where listed, or else a suspicion", () => {
    const table = nightOf("M jailer witch vigilante TT");
    const offers = () => [0, 1, 2, 3].map((seat) => table.offers(seat).join());
    expect(offers()).toEqual(["suspect", "jail", "suspect", "suspect"]);
    table.refuses("must-pick", { seat: 4, type: "pass" });
    table.refuses("must-pick", { seat: 1, type: "pass" });
    table.refuses("not-tonight", { seat: 0, type: "kill", target: 4 });
    table.advance();
    expect(offers()).toEqual(["kill", "suspect", "suspect", "suspect"]);
    table.act(0, "kill", 4).advance();
    expect(offers()).toEqual(["suspect", "suspect", "save,poison,pass", "suspect"]);
    table.refuses("use-your-power", { seat: 2, type: "suspect", target: 0 });
  });

  it("ends a watch when all have answered, and lets an answer change until then", () => {
    const table = nightOf("M jailer TT").act(1, "jail", 2).act(1, "jail", 3);
    table.act(0, "suspect", 1).act(2, "suspect", 1);
    expect(table.view().watch).toBe("dusk");
    expect(table.act(3, "suspect", 1).view().watch).toBe("midnight");
    expect(table.picks([0, "kill", 3]).dead()).toEqual([]);
  });

  it("aims a blocker and a don outside the pack, and no blocker or jailer twice at one player", () => {
    const table = nightOf("blocker don jailer TTTT", CALM);
    expect(table.targets(0, "block")).toEqual([2, 3, 4, 5, 6]);
    table.picks([0, "block", 3], [2, "jail", 4]).verdict(null);
    table.refuses("no-repeat", { seat: 0, type: "block", target: 3 });
    table.refuses("no-repeat", { seat: 2, type: "jail", target: 4 });
    table.refuses("not-yourself", { seat: 2, type: "jail", target: 2 });
    expect(table.advance(2).targets(1, "probe")).toEqual([2, 3, 4, 5, 6]);
  });

  it("has cupid name two, the higher second, and lets him be one", () => {
    const table = nightOf("M cupid TT");
    expect(table.view(1).moves.map(({ target, second }) => `${target}${second}`)).toEqual([
      "01",
      "02",
      "03",
      "12",
      "13",
      "23",
    ]);
    for (const second of [undefined, 1, 2])
      table.refuses("name-two", { seat: 1, type: "link", target: 2, second });
  });

  it("has a piper pick from the uncharmed, and name one if only one is left", () => {
    const table = nightOf("M piper TT", CALM)
      .picks([1, "charm", 0, { second: 2 }])
      .verdict(null);
    expect(table.view(1).moves).toMatchObject([{ type: "charm", target: 3 }]);
    table.refuses("already-charmed", { seat: 1, type: "charm", target: 2, second: 3 });
  });

  it("has no attack, heal, guard, potion or recruiting on a peaceful first night", () => {
    const table = nightOf("recruiter DH bodyguard serial-killer witch tracker T", {
      firstNight: "peaceful",
    });
    expect(
      table
        .living()
        .map((seat) => table.offers(seat).join())
        .filter((act) => act !== "suspect"),
    ).toEqual(["investigate", "track"]);
    expect(table.advance().told("quiet-night", "killed")).toEqual(["quiet-night undefined"]);
    expect(table.verdict(null).offers(0)).toEqual(["kill"]);
  });

  it("gives a vigilante two attacks, and none in round 1", () => {
    const table = nightOf("M vigilante TTTTT", CALM).picks().verdict(null);
    table
      .picks([1, "attack", 2])
      .verdict(null)
      .picks([1, "pass"])
      .verdict(null)
      .picks([1, "attack", 3])
      .verdict(null);
    expect(table.dead()).toEqual([2, 3]);
    table.refuses("used-up", { seat: 1, type: "attack", target: 4 });
    expect(table.offers(1)).toEqual(["suspect"]);
  });

  it("tells a don at once, and for good, whether a player is a detective", () => {
    const table = nightOf("don MDTTTT").advance().act(0, "probe", 2);
    expect(table.last("probed", 0)).toEqual({
      type: "probed",
      seat: 0,
      target: 2,
      detective: true,
    });
    expect(table.last("probed", 1)).toBeUndefined();
    table.refuses("already-investigated", { seat: 0, type: "probe", target: 3 });
    expect(nightOf("don DTTT").picks([0, "probe", 2]).last("probed", 0).detective).toBe(false);
  });
});

describe("C4", () => {
  it("lets a blocked player answer as usual, to no effect, though it counts as a repeat", () => {
    const table = nightOf("blocker H TTTT").picks([0, "block", 1], [0, "kill", 2], [1, "heal", 3]);
    expect(table.verdict(null).advance().targets(1, "heal")).not.toContain(3);
    expect(
      nightOf("blocker H TTTT").picks([0, "block", 1], [0, "kill", 2], [1, "heal", 2]).dead(),
    ).toEqual([2]);
  });

  it("spends nothing of a blocked player's", () => {
    const table = nightOf("blocker witch TTTT", CALM).picks([0, "block", 1], [1, "poison", 0]);
    expect([table.dead(), table.view(1).spent]).toEqual([[], [{ seat: 1, act: "poison" }]]);
    expect(table.verdict(null).advance(2).view(1).spent).toEqual([]);
    expect(table.picks([1, "poison", 2]).dead()).toEqual([2]);
  });

  it("tells a blocked player that they learnt nothing, when they would have learnt", () => {
    const table = nightOf("blocker D jailer tracker fox TT", CALM)
      .act(0, "block", 1)
      .act(2, "jail", 3)
      .advance();
    table.act(1, "investigate", 4).act(3, "track", 0);
    expect([table.last("foiled", 1), table.last("foiled", 3)]).toEqual([
      { type: "foiled", seat: 1 },
      undefined,
    ]);
    table.refuses("already-investigated", { seat: 1, type: "investigate", target: 0 });
    table.advance();
    expect([table.view(1).findings, table.last("tracked", 3), table.dead()]).toEqual([
      [],
      undefined,
      [],
    ]);
    expect(table.last("foiled", 3)).toEqual({ type: "foiled", seat: 3 });
  });

  it("blocks a jailer before his prisoner, and a jailed blocker still blocks", () => {
    const night = (...picks) =>
      nightOf("blocker M jailer H TTTT")
        .picks(...picks)
        .dead();
    expect(night([0, "block", 2], [2, "jail", 4], [1, "kill", 4])).toEqual([4]);
    expect(night([0, "block", 3], [2, "jail", 0], [1, "kill", 4], [3, "heal", 4])).toEqual([4]);
  });

  it("cannot block cupid's link", () => {
    const table = nightOf("blocker cupid TTTT", CALM).picks(
      [0, "block", 1],
      [1, "link", 2, { second: 3 }],
    );
    expect(table.sees(2, 3).lover).toBe(true);
  });
});

describe("C5", () => {
  it("draws the carrier from those who picked the victim, and a blocked one attacks in vain", () => {
    const deaths = (...kills) =>
      outcomes(
        (seed) =>
          nightOf("MM jailer TTTT", {}, seed)
            .picks([2, "jail", 0], ...kills)
            .dead().length,
      );
    expect(deaths([0, "kill", 3])).toEqual([0]);
    expect(deaths([1, "kill", 3])).toEqual([1]);
    expect(deaths([0, "kill", 3], [1, "kill", 3])).toEqual([0, 1]);
    expect(deaths()).toEqual([0, 1]);
  });

  it("lets the pack pick one of their own, or agree to pass, with prey: anyone", () => {
    expect(nightOf("MMTTTT", CALM).picks([0, "kill", 0], [1, "kill", 0]).dead()).toEqual([0]);
    const table = nightOf("MMTTT", CALM).act(0, "pass").act(1, "kill", 2);
    for (const seat of [2, 3, 4]) table.act(seat, "suspect", 0);
    expect([table.phase(), table.sees(1, 0).pick]).toEqual(["night", null]);
    expect([table.act(1, "pass").phase(), table.dead()]).toEqual(["discuss", []]);
  });

  it("counts a pass like any pick, and has no victim with no pick", () => {
    const deaths = (...picks) =>
      outcomes((seed) =>
        nightOf("MMTTTT", CALM, seed)
          .picks(...picks)
          .dead()
          .join(),
      );
    expect(deaths([0, "pass"], [1, "kill", 2])).toEqual(["", "2"]);
    expect(deaths()).toEqual([""]);
  });
});

describe("C6", () => {
  const lateWith = (victim, switches) =>
    nightOf("M witch H TTTT", switches).act(0, "kill", victim).act(2, "heal", 3).advance();

  it("tells the victim, healed or not, to the pack and to a witch who can still save", () => {
    const table = lateWith(3);
    expect([0, 1, 2, null].map((seat) => table.view(seat).victim)).toEqual([
      3,
      3,
      undefined,
      undefined,
    ]);
    table.refuses("not-the-victim", { seat: 1, type: "save", target: 4 });
    table.picks([1, "save", 3]).verdict(null).act(0, "kill", 4).advance();
    expect([table.view(1).victim, table.last("marked", 1).round]).toEqual([undefined, 1]);
  });

  it("refuses a spent save in the same words whoever the victim is", () => {
    const table = lateWith(3).picks([1, "save", 3]).verdict(null).act(0, "kill", 4).advance();
    for (const target of [4, 5]) {
      table.refuses("used-up", { seat: 1, type: "save", target });
      table.refuses("used-up", { seat: 1, type: "poison", target, save: true });
    }
  });

  it.each([
    ["always", [true, true]],
    ["first-night", [true, false]],
    ["never", [false, false]],
  ])("lets the witch save herself with selfSave: %s", (selfSave, nights) => {
    const first = lateWith(1, { selfSave });
    const second = lateWith(3, { selfSave }).advance().verdict(null).act(0, "kill", 1).advance();
    expect([first, second].map((table) => table.offers(1).includes("save"))).toEqual(nights);
  });

  it("allows both potions in a night only with potions: both, and never on one player", () => {
    const both = { seat: 1, type: "poison", target: 5, save: true };
    lateWith(4, { potions: "one" }).refuses("one-potion", both);
    lateWith(5).refuses("save-and-poison", both);
    const table = lateWith(4).picks([1, "poison", 5, { save: true }]);
    expect(table.dead()).toEqual([5]);
    expect(table.verdict(null).advance().offers(1)).toEqual(["suspect"]);
  });

  it("lets a recruiter recruit once, even in vain, and never one of the pack", () => {
    const table = nightOf("recruiter MH TTTTT", CALM).act(0, "kill", 1).advance();
    expect(table.offers(0)).toEqual(["suspect"]);
    table.advance().verdict(null).picks([0, "kill", 3], [2, "heal", 3], [0, "recruit", 3]);
    expect(table.sees(3, 3).role).toBe("townsperson");
    table
      .verdict(null)
      .act(0, "kill", 4)
      .advance()
      .refuses("used-up", { seat: 0, type: "recruit", target: 4 });
  });
});
