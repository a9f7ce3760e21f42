// What each attack meets, and who changes.

import { describe, expect, it } from "vitest";
import { dayOf, nightOf } from "../../../../test/support/mafia.ts";

describe("C7", () => {
  // Seat 6 is the one under test.
  const night = (role, picks, switches) =>
    nightOf(`recruiter serial-killer H witch bodyguard jailer ${role} D TTT`, {
      prey: "anyone",
      ...switches,
    }).picks(...picks);
  const [kill, stab, heal, save, poison, guard, jail, recruit, look] = [
    [0, "kill", 6],
    [1, "attack", 6],
    [2, "heal", 6],
    [3, "save", 6],
    [3, "poison", 6],
    [4, "protect", 6],
    [5, "jail", 6],
    [0, "recruit", 6],
    [7, "investigate", 6],
  ];

  it.each([
    ["a heal stops every attack", "T", [kill, stab, heal], []],
    ["a jail stops every attack", "T", [kill, stab, jail], []],
    ["a heal and a save together do no harm", "T", [kill, heal, save], []],
    ["a save stops the pack's attack", "T", [kill, save], []],
    ["a save stops no other", "T", [kill, stab, save], [6]],
    ["the pack's attack does nothing to a fox, or to its bodyguard", "fox", [kill, guard], []],
    ["another attack kills a fox", "fox", [stab], [6]],
    ["a bodyguard dies once for all the attacks", "T", [kill, stab, guard], [4]],
    ["a heal comes before a bodyguard", "T", [kill, heal, guard], []],
    ["nothing saves the bodyguard", "T", [kill, guard, [2, "heal", 4]], [4]],
    ["an elder survives a whole night's attacks", "elder", [kill, stab], []],
    ["nothing stops poison", "elder", [poison, heal, guard, jail], [6]],
    ["nothing saves an investigated fox", "fox", [look, heal, guard, jail], [6]],
    ["another attack kills the cursed", "cursed", [stab], [6]],
    ["the cursed die if something else kills them too", "cursed", [kill, poison], [6]],
    ["so does a recruit", "T", [kill, recruit, stab], [6]],
    ["the dying still act", "T", [[0, "kill", 1], stab], [1, 6]],
  ])("%s", (_, role, picks, dead) => {
    expect(night(role, picks).dead()).toEqual(dead);
  });

  it("cancels a heal and a save, for the pack's attack alone, with doubleSave: dies", () => {
    const dead = (role, ...picks) => night(role, picks, { doubleSave: "dies" }).dead();
    expect(dead("T", kill, heal, save)).toEqual([6]);
    expect(dead("T", kill, heal, save, jail)).toEqual([]);
    expect(dead("fox", kill, stab, heal, save)).toEqual([]);
  });

  it("spends an elder's life only on a night when attacks get that far", () => {
    const table = night("elder", [kill, heal]).verdict(null).picks(kill);
    expect(table.dead()).toEqual([]);
    expect(table.verdict(null).picks(kill).dead()).toEqual([6]);
  });

  it.each([
    ["cursed", [kill]],
    ["hunter", [kill, recruit]],
  ])("turns a %s into a plain mafia", (role, picks) => {
    const table = night(role, picks);
    expect([table.dead(), table.sees(6, 6).role]).toEqual([[], "mafia"]);
  });

  it("kills a recruit who shows their card while the dawn is held", () => {
    const table = nightOf("recruiter mayor TTTTT", { captain: "double", election: "before-dawn" });
    table.picks([0, "kill", 1], [0, "recruit", 1]).act(1, "show").advance();
    expect(table.sees(null, 1)).toMatchObject({ alive: false, role: "mayor" });
  });

  it("kills the cursed whose lover dies that night", () => {
    const table = nightOf("M cursed cupid witch TTTT").picks(
      [2, "link", 1, { second: 4 }],
      [0, "kill", 1],
      [3, "poison", 4],
    );
    expect([table.told("killed"), table.last("night-told", 1).saved]).toEqual([
      ["killed 1", "killed 4"],
      false,
    ]);
  });

  it("kills a recruit whose card has been shown", () => {
    const table = dayOf("recruiter mayor TTTT").act(1, "show").verdict(null);
    expect(table.picks([0, "kill", 1], [0, "recruit", 1]).dead()).toEqual([1]);
  });
});

describe("C10", () => {
  it("names the dead in seat order, and never the cause", () => {
    const table = nightOf("M witch TTTTT", { reveal: "none" }).picks(
      [0, "kill", 5],
      [1, "poison", 2],
    );
    expect(table.view().events.filter(({ type }) => type === "killed")).toEqual([
      { type: "killed", round: 1, seat: 2 },
      { type: "killed", round: 1, seat: 5 },
    ]);
  });

  it("makes a night with no death quiet, whatever happened in it", () => {
    const publicAfter = (victim) =>
      nightOf("M cursed elder fox TTTT").picks([0, "kill", victim]).view();
    expect(publicAfter(1)).toEqual(publicAfter(2));
    expect(publicAfter(1)).toEqual(publicAfter(3));
  });
});

describe("C11", () => {
  it("makes an apprentice a detective when one is out, in secret", () => {
    const table = nightOf("MD apprentice TTTT").picks([0, "kill", 1]);
    expect(table.last("became", 2)).toEqual({ type: "became", seat: 2, role: "detective" });
    expect([0, 3, null].map((seat) => table.last("became", seat))).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(table.verdict(null).offers(2)).toEqual(["investigate"]);
  });

  it("makes a wild child one of the pack, who learn of each other", () => {
    const table = nightOf("don wild-child TTTTT")
      .picks([1, "admire", 2], [0, "kill", 3])
      .verdict(2);
    expect([table.sees(1, 0).role, table.sees(0, 1).role]).toEqual(["don", "mafia"]);
    expect(table.offers(1)).toEqual(["kill"]);
  });

  it("takes a recruit's old power, and leaves others with what they last learnt", () => {
    const table = nightOf("recruiter mason mason D TTTT").picks(
      [0, "kill", 1],
      [0, "recruit", 1],
      [3, "investigate", 1],
    );
    expect([table.sees(2, 1).role, table.sees(3, 1).side]).toEqual(["mason", "town"]);
    expect(table.verdict(1).sees(2, 1)).toMatchObject({ role: "mafia", side: "mafia" });
    const healer = nightOf("recruiter H TTTT")
      .picks([0, "kill", 1], [0, "recruit", 1])
      .verdict(null);
    expect(healer.offers(1)).toEqual(["kill"]);
  });

  it("does not tell a blind ghost of the pack about a new partner", () => {
    const table = dayOf("MM cursed TTTTT", { ghosts: "blind" }).verdict(0).picks([1, "kill", 2]);
    expect([table.sees(1, 2).role, table.sees(0, 2).role]).toEqual(["mafia", undefined]);
  });

  it("changes only the living, and before the end is checked", () => {
    const both = nightOf("M witch D apprentice TTT").picks([0, "kill", 2], [1, "poison", 3]);
    expect(both.sees(null, 3).role).toBe("apprentice");
    const table = nightOf("M wild-child TTTT").picks([1, "admire", 0], [0, "kill", 2]).verdict(0);
    expect(table.result()).toBeNull();
  });

  it("voids a changed player's pick in an open watch, and the pack's picks at them", () => {
    const table = nightOf("M wild-child TTTTT").act(1, "admire", 2).advance();
    table.act(1, "suspect", 0).act(0, "kill", 1).remove(2);
    expect(table.view(1).picks.map(({ act }) => act)).not.toContain("suspect");
    expect(table.sees(0, 0).pick).toBeUndefined();
  });
});

describe("C26, at night", () => {
  it("undoes an earlier watch's picks by or at a removed player, and spends nothing", () => {
    const blocked = nightOf("blocker MH TTTTT").act(0, "block", 2).advance().remove(0);
    expect(blocked.picks([1, "kill", 3], [2, "heal", 3]).dead()).toEqual([0]);
    const healed = nightOf("M witch H TTTT")
      .act(0, "kill", 3)
      .act(2, "heal", 3)
      .advance()
      .remove(2);
    expect(healed.advance().dead()).toEqual([2, 3]);
    const shot = dayOf("M witch vigilante TTTTT", { prey: "anyone" })
      .verdict(null)
      .picks()
      .verdict(null);
    expect(shot.act(2, "attack", 3).advance().remove(3).advance().view(2).spent).toEqual([]);
  });

  it("does not bring back a jailing or a look that a removed blocker has already stopped", () => {
    const jailing = nightOf("blocker M jailer TTTTT")
      .act(0, "block", 2)
      .act(2, "jail", 3)
      .advance()
      .remove(0);
    expect(jailing.picks([1, "kill", 3]).dead()).toEqual([0, 3]);
    const look = nightOf("blocker MD fox TTTT")
      .act(0, "block", 2)
      .advance()
      .act(2, "investigate", 3)
      .remove(0);
    expect(look.picks([1, "kill", 4]).dead()).toEqual([0, 4]);
  });

  it("lets a link, an admiring and a settled victim outlast whoever chose them", () => {
    const linked = nightOf("M cupid TTTTT").act(1, "link", 2, { second: 3 }).advance().remove(1);
    expect(linked.picks([0, "kill", 2]).dead()).toEqual([1, 2, 3]);
    const settled = nightOf("MM witch TTTT").act(0, "kill", 3).advance().remove(0);
    expect(settled.advance().dead()).toEqual([0, 3]);
  });

  it("leaves no victim, and voids a save, when the victim is removed", () => {
    const table = nightOf("M witch TTTTT")
      .act(0, "kill", 2)
      .advance()
      .act(1, "poison", 3, { save: true })
      .remove(2);
    expect([table.view(1).victim, table.sees(1, 1).pick]).toEqual([null, undefined]);
    expect([table.advance().dead(), table.view(1).spent]).toEqual([[2], []]);
  });
});
