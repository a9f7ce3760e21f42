// What follows a death: grief, last words, a shot and the captain's heir.

import { describe, expect, it } from "vitest";
import { dayOf, nightOf } from "../../../test/support/mafia.ts";
import { openMatch, playMove } from "../../engine/match.ts";
import { resolveRules } from "../rules.ts";

const floor = (table) => `${table.phase()} ${table.view().speaker ?? ""}`.trim();
const link = (cupid, one, other) => [cupid, "link", one, { second: other }];

describe("C12", () => {
  it("tells the lovers and cupid when dusk ends, and no role", () => {
    const table = nightOf("M cupid TTTT").act(...link(1, 0, 2));
    const lovers = (viewer) => table.living().filter((seat) => table.sees(viewer, seat).lover);
    expect(lovers(2)).toEqual([]);
    table.advance();
    expect([0, 1, 2, 3, null].map(lovers)).toEqual([[0, 2], [0, 2], [0, 2], [], []]);
    expect(table.sees(2, 0).role).toBeUndefined();
  });

  it("announces grief right after the deaths that caused it, with a card as at night", () => {
    const table = nightOf("M cupid witch TTTTT").picks(
      link(1, 3, 4),
      [0, "kill", 4],
      [2, "poison", 5],
    );
    expect(table.told("killed", "grieved")).toEqual(["killed 4", "killed 5", "grieved 3"]);
    const lynched = nightOf("M cupid TTTTT", { reveal: "lynched" })
      .picks(link(1, 2, 3), [0, "kill", 4])
      .verdict(2);
    expect([2, 3].map((seat) => lynched.sees(null, seat).role)).toEqual(["townsperson", undefined]);
  });
});

describe("C13", () => {
  it("lets a hunter shoot, which shows their card, and the new dead join the queue", () => {
    const table = dayOf("M enforcer hunter elder TTTT", { reveal: "lynched" }).verdict(2);
    expect([floor(table), table.offers(2)]).toEqual(["last 2", ["done", "shoot"]]);
    table.act(2, "shoot", 1);
    expect([floor(table), table.sees(null, 1).role]).toEqual(["last 1", undefined]);
    table.act(1, "shoot", 3);
    expect([floor(table), table.sees(null, 1).role, table.dead()]).toEqual([
      "night",
      "enforcer",
      [1, 2, 3],
    ]);
  });

  it("gives every hidden card a turn while a shooter's card is unseen", () => {
    const after = (victim) =>
      nightOf("M hunter TTTTT", { reveal: "none" }).picks([0, "kill", victim]);
    expect([floor(after(1)), floor(after(2))]).toEqual(["last 1", "last 2"]);
    after(2).refuses("cannot-shoot", { seat: 2, type: "shoot", target: 0 });
    expect(floor(after(1).act(1, "done").verdict(2))).toBe("last 2");
    expect(floor(after(1).act(1, "shoot", 2))).toBe("discuss");
  });

  it("gives no turn to a shown card that cannot shoot", () => {
    expect(floor(dayOf("M hunter TTTT").verdict(2))).toBe("night");
  });

  it.each([
    ["always", ["done", "shoot"]],
    ["not-poisoned", ["done"]],
  ])("lets the poisoned and the grieving shoot by lastShot: %s", (lastShot, offers) => {
    const night = (...picks) =>
      nightOf("M hunter witch cupid TTTT", { lastShot }).picks([0, "kill", 4], ...picks);
    expect(night([2, "poison", 1]).offers(1)).toEqual(offers);
    expect(night(link(3, 1, 4)).offers(1)).toEqual(offers);
  });

  it("gives last words in the order announced, except after a later night", () => {
    const table = nightOf("M cupid witch TTTTTTTT", { lastWords: "except-later-nights" }).picks(
      link(1, 5, 6),
      [0, "kill", 4],
      [2, "poison", 3],
    );
    expect([floor(table), floor(table.advance()), floor(table.advance())]).toEqual([
      "last 3",
      "last 4",
      "discuss",
    ]);
    expect(floor(table.verdict(7))).toBe("last 7");
    expect(floor(table.advance().picks([0, "kill", 5]))).toBe("discuss");
    expect(
      floor(
        nightOf("MTTTTT", { lastWords: "always" })
          .picks([0, "kill", 1])
          .advance()
          .verdict(null)
          .picks([0, "kill", 2]),
      ),
    ).toBe("last 2");
  });
});

describe("C14", () => {
  const captainDies = () => dayOf("M idiot TTTTT", { captain: "double", lastWords: "always" });

  it("has a dead captain bequeath, straight after their own place", () => {
    const table = captainDies();
    table.play({ type: "appoint", target: 2 });
    table.verdict(1).picks([0, "kill", 2]);
    expect([floor(table), floor(table.advance())]).toEqual(["last 2", "bequeath 2"]);
    table.refuses("target-has-no-vote", { seat: 2, type: "bequeath", target: 1 });
    expect(table.act(2, "bequeath", 3).view().captain).toBe(3);
  });

  it.each([{ seat: 2, type: "pass" }, { type: "advance" }])("ends the office on %j", (move) => {
    const table = captainDies();
    table.play({ type: "appoint", target: 2 });
    table.verdict(2).advance().play(move);
    expect([table.view().captain, table.phase()]).toEqual([null, "night"]);
  });
});

describe("C15", () => {
  it("allows a dead speaker text, claims and reports only with last words", () => {
    const silent = dayOf("M hunter TTTT").verdict(1);
    silent.refuses("no-last-words", { seat: 1, type: "done", text: "Bye" });
    silent.refuses("no-last-words", { seat: 1, type: "claim", role: "hunter" });
    const table = dayOf("MDTTTT", { lastWords: "always", badge: true }).verdict(1);
    table.refuses("you-are-dead", { seat: 1, type: "accuse", target: 0 });
    table.act(1, "report", 0, { side: "mafia" }).act(1, "done", undefined, { text: "Bye" });
    expect(table.last("spoke")).toMatchObject({ seat: 1, text: "Bye" });
    table.refuses("you-are-dead", { seat: 1, type: "claim", role: "detective" });
  });

  it("shows the new dead nothing until the queue is empty", () => {
    const table = nightOf("M witch TTTTT", { lastWords: "always" })
      .picks([0, "kill", 2], [1, "poison", 3])
      .advance();
    expect([table.sees(2, 0).role, table.last("night-told", 2)]).toEqual([undefined, undefined]);
    table.advance();
    expect([table.sees(2, 0).role, table.last("night-told", 2).attacked]).toEqual(["mafia", 2]);
  });

  it("opens the table's chat to last words, and the ghosts' only afterwards", () => {
    const { game, rules } = resolveRules({ start: "day", lastWords: "always", ghosts: "exclaim" });
    const deal = ["mafia", "detective", "healer", "townsperson", "townsperson"];
    const opened = openMatch(game, {
      revision: 1,
      rules,
      players: [..."ABCDE"],
      seed: "chat",
      deal,
    });
    const speaking = [{ type: "advance" }, { type: "verdict", target: 3 }].reduce(playMove, opened);
    expect(game.channels(speaking.state, 3)).toMatchObject({ speak: ["table"], exclaim: false });
    expect(game.channels(playMove(speaking, { type: "advance" }).state, 3)).toMatchObject({
      speak: ["ghosts"],
      exclaim: true,
    });
  });

  it("checks the end only when the queue is empty, after a removal too", () => {
    const table = nightOf("M hunter T").picks([0, "kill", 1]);
    expect(table.act(1, "shoot", 0).result()).toEqual({ side: "town", winners: [1, 2] });
    const removed = dayOf("M hunter TTT").verdict(1).remove(0);
    expect([floor(removed), removed.advance().result().side]).toEqual(["last 1", "town"]);
  });

  it("gives nobody a turn when nobody is alive", () => {
    const table = nightOf("M hunter T", { lastWords: "always" })
      .picks([0, "kill", 1])
      .remove(2)
      .act(1, "shoot", 0);
    expect(table.result()).toEqual({ side: "nobody", winners: [] });
  });
});

it("C26: a removal brings no grief, shot or turn, and ends a captaincy and a pair of lovers", () => {
  const table = nightOf("M cupid hunter TTTTT", {
    prey: "anyone",
    captain: "double",
    lastWords: "always",
  }).picks(link(1, 2, 3));
  table.play({ type: "appoint", target: 2 });
  table.remove(2);
  expect([floor(table), table.dead(), table.view().captain, table.sees(3, 3).lover]).toEqual([
    "discuss",
    [2],
    null,
    undefined,
  ]);
});
