// The endings that the further roles and customs bring.

import { describe, expect, it } from "vitest";
import { dayOf, nightOf } from "../../../test/support/mafia.ts";

const CALM = { prey: "anyone" };
const won = (side, ...winners) => ({ side, winners });
/** Seat 1 is cupid. */
const inLove = (letters, one, other, switches) =>
  nightOf(letters, { ...CALM, ...switches }).picks([1, "link", one, { second: other }]);

describe("C23", () => {
  it("gives the game to nobody when nobody is alive", () => {
    const table = nightOf("M serial-killer witch").picks(
      [0, "kill", 1],
      [1, "attack", 2],
      [2, "poison", 0],
    );
    expect(table.result()).toEqual(won("nobody"));
  });

  it("plays on while one of the pack loves another side, and gives the last two the game", () => {
    const table = inLove("M cupid TTT", 0, 2).remove(1, 3);
    expect(table.result()).toBeNull();
    expect(table.remove(4).result()).toEqual(won("lovers", 0, 2));
    expect(inLove("M cupid M TTT", 0, 3).remove(1, 4).result()).toBeNull();
  });

  it("takes two who are alone for different sides, and a madman for the pack's", () => {
    expect(inLove("M cupid serial-killer jester TT", 2, 3).remove(0, 1, 4, 5).result()).toEqual(
      won("lovers", 2, 3),
    );
    expect(inLove("M cupid madman TT", 0, 2).remove(1, 3, 4).result()).toEqual(won("mafia", 0, 2));
  });

  it("gives it to a piper who has charmed all the others alive", () => {
    const table = nightOf("M piper TT").picks([0, "kill", 3], [1, "charm", 0, { second: 2 }]);
    expect(table.result()).toEqual(won("alone", 1));
  });

  it("plays on while a serial killer lives, who wins with one other left", () => {
    const table = dayOf("M serial-killer TTT").verdict(0);
    expect(table.picks([1, "attack", 2]).result()).toBeNull();
    expect(table.verdict(3).result()).toEqual(won("alone", 1));
    expect(dayOf("MM serial-killer TT").remove(3, 4).result()).toBeNull();
  });

  it("gives it to the town when no pack is left, and to the mafia when all the living are theirs", () => {
    expect(dayOf("M madman TTT").verdict(0).result()).toEqual(won("town", 2, 3, 4));
    expect(dayOf("M madman TT", { ending: "wipeout" }).remove(2, 3).result()).toEqual(
      won("mafia", 0, 1),
    );
  });

  it("counts a madman against the pack, and a fox for nobody", () => {
    expect(dayOf("M madman TT").remove(2).result()).toBeNull();
    expect(dayOf("M fox TT").remove(2).result()).toEqual(won("alone", 1));
  });

  it("lets a living fox steal the town's win, and a dead one not", () => {
    expect(dayOf("M fox TTT").verdict(0).result()).toEqual(won("alone", 1));
    expect(dayOf("M fox TTT").remove(1).verdict(0).result()).toEqual(won("town", 2, 3, 4));
  });

  it.each([
    ["MTTTT", won("mafia", 0)],
    ["M fox TTT", won("alone", 1)],
  ])("ends six quiet halves of %s", (letters, result) => {
    expect(dayOf(letters, CALM).until("over").result()).toEqual(result);
  });

  it("gives a stalemate with no pack to nobody", () => {
    expect(dayOf("M serial-killer TTT").verdict(0).until("over").result()).toEqual(won("nobody"));
  });

  describe("side-wipeout", () => {
    const WIPEOUT = { ending: "side-wipeout" };

    it("needs every townsperson out, or every other role of the town, of a kind that was dealt", () => {
      expect(dayOf("MDHTT", WIPEOUT).remove(3, 4).result().side).toBe("mafia");
      expect(dayOf("MDHTT", WIPEOUT).remove(1, 2).result().side).toBe("mafia");
      expect(dayOf("MMDHTT", WIPEOUT).remove(2, 4).result()).toBeNull();
      expect(dayOf("MTTT", WIPEOUT).remove(1).result()).toBeNull();
    });

    it("is checked before a turn, so the last hunter does not shoot", () => {
      expect(dayOf("M hunter TT", WIPEOUT).verdict(1).result().side).toBe("mafia");
    });

    it("lets the pack strike first", () => {
      const night = (victim, letters = "M witch TTT") =>
        nightOf(letters, WIPEOUT).picks([0, "kill", victim], [1, "poison", 0]);
      expect([night(1).result(), night(1).dead()]).toEqual([won("mafia", 0), [0, 1]]);
      expect(night(2).result().side).toBe("town");
    });

    it("counts the victim's grief in that strike", () => {
      const table = nightOf("M cupid witch TT", WIPEOUT).picks(
        [1, "link", 3, { second: 4 }],
        [0, "kill", 3],
        [2, "poison", 0],
      );
      expect(table.result().side).toBe("mafia");
    });
  });
});

describe("C24", () => {
  it("goes by each player's last role", () => {
    expect(nightOf("M cursed TT").picks([0, "kill", 1]).result()).toEqual(won("mafia", 0, 1));
  });

  it("leaves out lovers of different sides, and keeps those of one", () => {
    expect(inLove("M cupid TTT", 0, 2).verdict(0).result()).toEqual(won("town", 1, 3, 4));
    expect(inLove("M cupid TTT", 2, 3).verdict(0).result()).toEqual(won("town", 1, 2, 3, 4));
  });

  it("shows a lynched jester's card, plays on, and counts them among the winners", () => {
    const table = dayOf("M jester TTTT", { reveal: "none" }).verdict(1);
    expect([table.sees(null, 1).role, table.result()]).toEqual(["jester", null]);
    expect(table.remove(0).result()).toEqual(won("town", 1, 2, 3, 4, 5));
    expect(nightOf("M jester TTT").picks([0, "kill", 1]).verdict(0).result()).toEqual(
      won("town", 2, 3, 4),
    );
  });
});
