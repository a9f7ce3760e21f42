import { describe, expect, it } from "vitest";
import { nightOf } from "../../../test/support/mafia.ts";

it.each([
  ["all", ["healer", "detective", "townsperson"]],
  ["lynched", [undefined, "detective", undefined]],
  ["none", [undefined, undefined, undefined]],
])("M17 with reveal %s shows, of the killed, the lynched and the removed, %j", (reveal, shown) => {
  const { players } = nightOf("MHDTTTTT", { reveal }).night(1).verdict(2).remove(3).view();
  expect([1, 2, 3].map((seat) => players[seat].role)).toEqual(shown);
});

it("M17 gives away in a showdown how many mafia are left", () => {
  const table = nightOf("MMTTT", { reveal: "none", ending: "showdown" }).night(2);
  expect(table.last("showdown-began").mafia).toBe(2);
});

describe("M18", () => {
  const secondNight = (ghosts) =>
    nightOf("MMDHTTTT", { ghosts, reveal: "none" })
      .act(2, "investigate", 4)
      .night(7, 3)
      .verdict(1)
      .act(0, "kill", 5)
      .act(2, "investigate", 0);

  it("gives the dead no moves", () => {
    const table = secondNight("watch");
    expect(table.view(7).moves).toEqual([]);
    table.refuses("you-are-dead", { seat: 7, type: "suspect", target: 0 });
    table.refuses("target-is-dead", { seat: 4, type: "suspect", target: 7 });
  });

  it("leaves a blind ghost what they knew, and tells them no more", () => {
    const { players, events } = secondNight("blind").view(1);
    expect(players.flatMap((player) => player.role ?? [])).toEqual(["mafia", "mafia"]);
    expect(players.flatMap((player) => player.pick ?? [])).toEqual([]);
    expect(events.at(-1).type).toBe("night-fell");
  });

  it.each(["watch", "exclaim"])(
    "shows a %s ghost every role, pick and finding so far",
    (ghosts) => {
      const table = secondNight(ghosts);
      const { players, findings } = table.view(1);
      expect(players.every((player) => player.role)).toBe(true);
      expect([players[0].pick, players[2].pick]).toEqual([5, 0]);
      expect(findings.map((found) => found.target)).toEqual([4, 0]);
      expect(table.last("night-told", 1).picks).toContainEqual({ seat: 3, act: "heal", target: 3 });
    },
  );
});
