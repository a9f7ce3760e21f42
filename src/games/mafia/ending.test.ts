import { describe, expect, it } from "vitest";
import { dayOf, nightOf } from "../../../test/support/mafia.ts";

const winner = (table) => table.view().result?.side ?? table.phase();

describe("M19", () => {
  it.each(["parity", "wipeout", "down-to-one", "last-turn", "showdown"])(
    "gives %s to the town when no mafia is left",
    (ending) => expect(winner(dayOf("MDHT", { ending }).verdict(0))).toBe("town"),
  );

  it.each([
    ["parity", ["discuss", "mafia"]],
    ["wipeout", ["discuss", "discuss", "discuss", "mafia"]],
    ["down-to-one", ["discuss", "discuss", "mafia"]],
    ["last-turn", ["discuss", "discuss", "mafia"]],
    ["showdown", ["discuss", "showdown", "mafia"]],
  ])("plays %s as the town dwindles", (ending, course) => {
    const table = dayOf("MMDHTT", { ending });
    expect(course.map((_, gone) => winner(table.remove(5 - gone)))).toEqual(course);
  });

  it("gives last-turn's one against one to the town only at dawn", () => {
    const ending = "last-turn";
    expect(winner(nightOf("MTT", { ending }).night(1))).toBe("town");
    expect(winner(dayOf("MTT", { ending }).verdict(1))).toBe("mafia");
    expect(winner(nightOf("MTT", { ending }).remove(1))).toBe("mafia");
    expect(winner(dayOf("MMTTT", { ending }).verdict(4).night(3))).toBe("mafia");
  });
});

describe("M20", () => {
  const showdown = () => dayOf("MMTTT", { ending: "showdown" }).verdict(4);

  it("ends on a handshake, which the town wins only if both are town", () => {
    expect(winner(showdown().act(2, "shake", 3).act(3, "shake", 2))).toBe("town");
    expect(winner(showdown().act(2, "shake", 0).act(0, "shake", 2))).toBe("mafia");
  });

  it("shows offers, which a new one replaces and a pass takes back", () => {
    const table = showdown().act(2, "shake", 3).act(2, "shake", 0).act(3, "shake", 2);
    expect(table.view().players.map((player) => player.offer)).toEqual([
      undefined,
      undefined,
      0,
      2,
      undefined,
    ]);
    expect(winner(table.act(3, "pass").act(2, "shake", 3))).toBe("showdown");
    table.refuses("no-offer", { seat: 3, type: "pass" });
  });

  it("lets a mafia offer to a partner, who cannot answer", () => {
    const table = showdown().act(0, "shake", 1);
    expect(table.targets(1, "shake")).toEqual([2, 3]);
    table.refuses("partners-offer", { seat: 1, type: "shake", target: 0 });
  });
});

describe("M21", () => {
  const quietRound = (table) => table.night(2, 2).verdict(null);
  const opening = () => nightOf("MHTTTT", { repeatHeal: true });

  it("gives the mafia the game after six halves with no death", () => {
    const table = quietRound(quietRound(opening())).night(2, 2);
    expect(winner(table)).toBe("discuss");
    expect(table.verdict(null).last("ended")).toEqual({
      type: "ended",
      side: "mafia",
      cause: "stalemate",
    });
  });

  it("counts afresh after the half that had a removal", () => {
    const table = quietRound(quietRound(opening())).night(2, 2).remove(5).verdict(null);
    expect(winner(quietRound(quietRound(table)).night(2, 2))).toBe("discuss");
    expect(winner(table.verdict(null))).toBe("mafia");
  });
});

it("M22 lets a side win together, and then shows everyone everything once", () => {
  const table = nightOf("MDHTT", { reveal: "none" }).act(1, "investigate", 0).night(3).verdict(0);
  for (const view of table.views()) {
    expect(view.result).toEqual({ side: "town", winners: [1, 2, 3, 4] });
    expect(view.players.every((player) => player.role)).toBe(true);
    expect(view.events.filter((event) => event.type === "night-told")).toMatchObject([
      { attacked: 3, picks: [{ act: "investigate" }, { act: "kill" }] },
    ]);
  }
  table.refuses("match-over", { type: "advance" });
});
