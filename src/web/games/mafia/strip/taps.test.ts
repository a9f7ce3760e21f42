import { describe, expect, test } from "vitest";
import { nightOf } from "../../../../../test/support/mafia.ts";
import { EVERY_ROLE, nightViews } from "../../../../../test/support/mafia-cast.ts";
import { ROLE_ACTS } from "../../../../games/mafia/roles/index.ts";
import { controlsOf } from "./controls.ts";
import { keysFor, NOBODY, tapOn } from "./taps.ts";

/** The moves that some taps send, and where they leave off. */
function tapped(view, keys) {
  const moves = [];
  let tapping = {};
  for (const key of keys) {
    const next = tapOn(view, tapping, key);
    tapping = next.tapping;
    if (next.move) moves.push(next.move);
  }
  return { moves, tapping };
}

test.each([{}, { potions: "one", prey: "anyone", selfSave: "never" }])(
  "every answer of every role takes the same number of taps as a neighbour's, with %o",
  (switches) => {
    const made = new Set();
    for (const views of nightViews(EVERY_ROLE, switches)) {
      const controls = controlsOf(views[0]);
      for (const view of views) {
        expect(controlsOf(view)).toEqual(controls);
        // The first and last of each kind, for a long table has hundreds of pairs.
        const kindOf = ({ type, save }) => `${type}${save ? " and save" : ""}`;
        const kinds = [...new Set(view.moves.map(kindOf))];
        for (const kind of kinds) {
          const isOfKind = (move) => kindOf(move) === kind;
          for (const move of [view.moves.find(isOfKind), view.moves.findLast(isOfKind)]) {
            const keys = keysFor(view, move);
            expect(keys).toHaveLength(controls.taps);
            expect(controls.hasNobody || !keys.includes(NOBODY)).toBe(true);
            expect(tapped(view, keys).moves).toEqual([move]);
          }
          made.add(kind);
        }
      }
    }
    expect([...made]).toEqual(expect.arrayContaining([...ROLE_ACTS, "suspect", "pass"]));
    expect(made.has("poison and save")).toBe(switches.potions !== "one");
  },
);

test("a classic night has one tap and no Nobody", () => {
  expect(controlsOf(nightOf("MDHTT").view(3))).toEqual({ taps: 1, hasNobody: false });
});

test("a tap that a role may not make sends nothing, and is remembered", () => {
  const view = nightOf("MMDHTTT").view(0);
  expect(tapped(view, [1])).toEqual({ moves: [], tapping: { missed: 1 } });
  expect(tapped(view, [1, 4]).moves).toMatchObject([{ type: "kill", target: 4 }]);
});

describe("two names", () => {
  const view = (seat) => nightOf(["mafia", "cupid", "jailer", "hunter", "elder"]).view(seat);

  test("are taken in either order", () => {
    expect(tapped(view(1), [4, 1]).moves).toMatchObject([{ type: "link", target: 1, second: 4 }]);
  });

  test("the first is taken back by tapping it again", () => {
    expect(tapped(view(1), [4, 4, 2, 3]).moves).toMatchObject([{ target: 2, second: 3 }]);
  });

  test("a power with one target is confirmed by the second tap, and another name starts over", () => {
    expect(tapped(view(2), [3, 4]).moves).toEqual([]);
    expect(tapped(view(2), [3, 4, 4]).moves).toMatchObject([{ type: "jail", target: 4 }]);
  });

  test("a suspect's second tap may be anything", () => {
    for (const second of [0, 2, 3]) {
      expect(tapped(view(3), [0, second]).moves).toMatchObject([{ type: "suspect", target: 0 }]);
    }
  });
});

describe("potions", () => {
  const VICTIM = 2;
  const witch = (switches, victim = VICTIM) =>
    nightOf(["mafia", "witch", "hunter", "elder", "idiot"], switches)
      .act(0, "kill", victim)
      .advance()
      .view(1);
  const movesOf = (view, keys) => tapped(view, keys).moves.map(({ seat, step, ...move }) => move);

  test.each([
    [[VICTIM, NOBODY], { type: "save", target: VICTIM }],
    [[VICTIM, VICTIM], { type: "save", target: VICTIM }],
    [[VICTIM, 0], { type: "poison", target: 0, save: true }],
    [[NOBODY, 0], { type: "poison", target: 0 }],
    [[NOBODY, NOBODY], { type: "pass" }],
  ])("%j is %j", (keys, move) => {
    expect(movesOf(witch(), keys)).toEqual([move]);
  });

  test("a player with no potion may tap Nobody too, and only suspects", () => {
    const view = nightOf(["mafia", "witch", "hunter", "elder", "idiot"]).advance().view(3);
    const suspicion = { type: "suspect", target: 0 };
    expect(movesOf(view, [NOBODY, 0, 0, NOBODY])).toEqual([suspicion, suspicion]);
  });

  test("two taps made out of habit poison nobody", () => {
    expect(movesOf(witch(), [0, 0, 3, 4])).toEqual([]);
  });

  test("with one potion a night, Nobody takes a save back", () => {
    const view = witch({ potions: "one" });
    expect(movesOf(view, [VICTIM, 0])).toEqual([]);
    expect(movesOf(view, [VICTIM, NOBODY, 0])).toEqual([{ type: "poison", target: 0 }]);
  });

  test("with nobody to save, poison is confirmed like any other power", () => {
    const view = witch({ selfSave: "never" }, 1);
    expect(movesOf(view, [1, 1, 3, 0, 0])).toEqual([{ type: "poison", target: 0 }]);
  });
});
