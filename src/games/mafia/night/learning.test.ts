// What each power tells its holder.

import { describe, expect, it } from "vitest";
import { nightOf, outcomes } from "../../../../test/support/mafia.ts";

/** With no pick the pack attack nobody, so a skipped night changes nothing. */
const CALM = { prey: "anyone" };

describe("C8", () => {
  const cast = "MM tracker lookout H jailer cupid TTT";

  it("has a power visit its target, and only the carrier visit the victim", () => {
    const table = nightOf(cast).picks(
      [0, "kill", 7],
      [4, "heal", 7],
      [2, "track", 0],
      [3, "watch", 7],
      [8, "suspect", 7],
      [6, "link", 7, { second: 8 }],
    );
    expect(table.last("tracked", 2)).toEqual({ type: "tracked", seat: 2, target: 0, visited: [7] });
    expect(table.last("watched", 3)).toEqual({
      type: "watched",
      seat: 3,
      target: 7,
      visitors: [0, 4],
    });
    const visitors = outcomes((seed) =>
      nightOf(cast, {}, seed)
        .picks([0, "kill", 7], [1, "kill", 7], [3, "watch", 7])
        .last("watched", 3)
        .visitors.join(),
    );
    expect(visitors).toEqual(["0", "1"]);
  });

  it("counts a visit to oneself, and none by a prisoner", () => {
    const tracked = (...picks) =>
      nightOf(cast, CALM)
        .picks([4, "heal", 4], [2, "track", 4], ...picks)
        .last("tracked", 2).visited;
    expect([tracked(), tracked([5, "jail", 4])]).toEqual([[4], []]);
  });

  it("gives tonight's dead their results", () => {
    const table = nightOf(cast, { ghosts: "blind" }).picks([0, "kill", 2], [2, "track", 0]);
    expect(table.last("tracked", 2).visited).toEqual([2]);
  });

  it("tells the charmed, at dawn, who is charmed", () => {
    const table = nightOf("M piper TTTTT", CALM).act(1, "charm", 2, { second: 3 });
    const charmed = (viewer) => table.living().filter((seat) => table.sees(viewer, seat).charmed);
    expect(charmed(2)).toEqual([]);
    table
      .advance()
      .verdict(null)
      .picks([1, "charm", 0, { second: 4 }]);
    expect([2, 4, 1, 5, null].map(charmed)).toEqual([
      [0, 2, 3, 4],
      [0, 2, 3, 4],
      [0, 2, 3, 4],
      [],
      [],
    ]);
  });
});

describe("C9", () => {
  const look = (role, switches) => {
    const { side, role: seen } = nightOf(`D ${role} MTTTT`, switches)
      .picks([0, "investigate", 1])
      .view(0).findings[0];
    return seen ? `${side} ${seen}` : side;
  };

  it("tells mafia of the pack, and town of the godfather and everyone else", () => {
    const roles = ["enforcer", "godfather", "madman", "serial-killer"];
    expect(roles.map((role) => look(role))).toEqual(["mafia", "town", "town", "town"]);
  });

  it("shows the role that the target seems, with that role's side", () => {
    const roles = ["enforcer", "godfather", "madman", "jester"];
    expect(roles.map((role) => look(role, { firstLook: "role" }))).toEqual([
      "mafia enforcer",
      "town townsperson",
      "mafia madman",
      "alone jester",
    ]);
  });

  it("goes by laterLooks after round 1", () => {
    const table = nightOf("DHMTT", { ...CALM, laterLooks: "role" })
      .picks([0, "investigate", 2])
      .verdict(null)
      .picks([0, "investigate", 1]);
    expect(table.view(0).findings.map(({ role }) => role)).toEqual([undefined, "healer"]);
  });

  it("lets a card correct a finding", () => {
    const table = nightOf("D godfather MTTTT", { ...CALM, firstLook: "role" }).picks([
      0,
      "investigate",
      1,
    ]);
    expect(table.verdict(1).sees(0, 1)).toMatchObject({ role: "godfather", side: "mafia" });
  });
});

it("tells a medium at nightfall whether the day's lynched player was of the pack", () => {
  const table = nightOf("M godfather medium madman idiot TTTT", { ...CALM, reveal: "none" });
  for (const lynched of [1, 3, 4, null]) table.picks().verdict(lynched);
  expect(table.view(2).findings).toEqual([
    { round: 2, seat: 2, target: 1, side: "mafia" },
    { round: 3, seat: 2, target: 3, side: "town" },
  ]);
  expect(table.view(5).findings).toEqual([]);
});
