import { describe, expect, it } from "vitest";
import { afterTalk, dayOf, nightOf, outcomes, tableOf } from "../../../test/support/mafia.ts";

const nominated = (switches) =>
  afterTalk("MTTTTTT", { nominations: "three", ...switches })
    .act(0, "nominate", 1)
    .act(1, "nominate", 2)
    .act(2, "nominate", 3);

describe("M23", () => {
  const victim = (table) => table.advance().last("killed").seat;

  it("kills the mafia's most picked, by lot among equals or among the town", () => {
    const night = (seed) => nightOf("MMMTTTT", { ending: "wipeout" }, seed);
    const split = (seed) => night(seed).act(0, "kill", 3).act(1, "kill", 4);
    expect(outcomes((seed) => victim(split(seed).act(2, "kill", 4)))).toEqual([4]);
    expect(outcomes((seed) => victim(split(seed)))).toEqual([3, 4]);
    expect(outcomes((seed) => victim(night(seed)))).toEqual([3, 4, 5, 6]);
  });

  it("fills a list of three by lot, and takes silence as a pass", () => {
    const { candidates } = afterTalk("MTTTT", { nominations: "three" })
      .act(0, "nominate", 4)
      .advance()
      .view();
    expect([candidates[0], new Set(candidates).size]).toEqual([4, 3]);
    const table = afterTalk("MTTTT", { nominations: "up-to-three" })
      .act(0, "nominate", 4)
      .act(1, "nominate", 2);
    expect(table.advance().view().candidates).toEqual([4, 2]);
  });

  it("moves a defence on by one speaker", () => {
    expect(nominated({ defence: true }).advance().view().speaker).toBe(2);
  });

  it("counts the votes that were cast", () => {
    expect(afterTalk("MTTTT").votes({ 0: 3 }).advance().last("lynched").seat).toBe(3);
    expect(afterTalk("MTTTT").votes({ 0: 3, 3: 0 }).advance().view().candidates).toEqual([0, 3]);
    expect(afterTalk("MTTTT", { tie: "lot" }).advance().last("spared").by).toBe("no-votes");
  });

  it("gives a showdown to the mafia", () => {
    expect(dayOf("MTTT", { ending: "showdown" }).verdict(3).advance().view().result.side).toBe(
      "mafia",
    );
  });
});

it("M24 ends the day with a verdict, from any phase of the day and no other", () => {
  const days = [
    dayOf("MTTTTTT"),
    afterTalk("MTTTTTT", { nominations: "three" }),
    nominated({ defence: true }),
    nominated(),
  ];
  for (const table of days) {
    expect(table.verdict(6).view()).toMatchObject({
      phase: "night",
      players: { 6: { alive: false } },
    });
    table.refuses("wrong-phase", { type: "verdict", target: null });
  }
  dayOf("MTTTT").remove(4).refuses("target-is-dead", { type: "verdict", target: 4 });
  dayOf("MTTTT").refuses("move-shape", { seat: 0, type: "verdict", target: 1 });
});

describe("M25", () => {
  it("voids picks by and of the removed, but not an investigation", () => {
    const table = nightOf("MMDHTTTT")
      .act(0, "kill", 7)
      .act(1, "kill", 6)
      .act(2, "investigate", 7)
      .act(3, "heal", 5);
    table.remove(7, 1, 3);
    expect(table.view(0).players.flatMap((player) => player.pick ?? [])).toEqual([]);
    table.refuses("already-investigated", { seat: 2, type: "investigate", target: 0 });
    expect(table.night(5).last("killed").seat).toBe(5);
  });

  it("voids open nominations by and of them, which may be made again", () => {
    const table = afterTalk("MTTTTTT", { nominations: "three" })
      .act(0, "nominate", 6)
      .act(6, "nominate", 1);
    expect(table.remove(6).view().candidates).toEqual([]);
    expect(table.act(0, "nominate", 1).view().candidates).toEqual([1]);
  });

  it("goes to a ballot on all when nominations are left with three alive", () => {
    const table = afterTalk("MTTT", { nominations: "three" }).act(0, "nominate", 1).remove(3);
    expect(table.view()).toMatchObject({ phase: "vote", candidates: [0, 1, 2] });
  });

  it("takes only the removed from a closed list", () => {
    expect(nominated({ defence: true }).remove(3).view()).toMatchObject({
      candidates: [1, 2],
      speaker: 1,
    });
    expect(nominated({ defence: true }).remove(1).view()).toMatchObject({
      candidates: [2, 3],
      speaker: 2,
    });
    expect(nominated({ defence: true }).advance(2).remove(3).view()).toMatchObject({
      phase: "vote",
      candidates: [1, 2],
    });
  });

  it("keeps the other votes of an open ballot, and starts a secret one afresh", () => {
    const voted = (ballot) => nominated({ ballot }).votes({ 0: 1, 4: 2, 5: 3 }).remove(3).view();
    const voters = ({ players }) => players.flatMap((player, seat) => (player.voted ? [seat] : []));
    expect(voters(voted("open"))).toEqual([0, 4]);
    expect(voters(voted("secret"))).toEqual([]);
  });

  it("opens a ballot on all when fewer than two stand, at no cost in revotes and giving none back", () => {
    expect(nominated({ defence: true }).remove(1, 2).view()).toMatchObject({
      phase: "vote",
      candidates: [0, 3, 4, 5, 6],
    });
    const tie = { 0: 3, 3: 0 };
    expect(nominated({ revotes: 1 }).remove(1, 2).votes(tie).advance().phase()).toBe("vote");
    const revoting = nominated({ revotes: 1 }).votes({ 0: 1, 1: 2 }).advance();
    expect(revoting.remove(1).votes(tie).advance().last("spared").by).toBe("tie");
  });

  it("closes a step that now waits for nobody", () => {
    const dealing = tableOf("MTTTT");
    for (const seat of [0, 1, 2, 3]) dealing.act(seat, "ready");
    expect(dealing.remove(4).phase()).toBe("night");
    expect(dayOf("MTTTTT").act(0, "ready").act(1, "ready").act(2, "ready").remove(5).phase()).toBe(
      "vote",
    );
    expect(
      afterTalk("MTTTT").votes({ 0: 1, 1: 2, 2: 1, 3: 1 }).remove(4).last("lynched").seat,
    ).toBe(1);
    const night = nightOf("MTTTT")
      .act(0, "kill", 1)
      .act(1, "suspect", 0)
      .act(2, "suspect", 0)
      .act(3, "suspect", 0);
    expect(night.remove(4).last("killed").seat).toBe(1);
  });

  it("voids offers in a showdown", () => {
    const table = dayOf("MMTTT", { ending: "showdown" })
      .verdict(4)
      .act(2, "shake", 1)
      .act(1, "shake", 3)
      .remove(1);
    expect(table.view()).toMatchObject({ phase: "showdown" });
    expect(table.view().players.flatMap((player) => player.offer ?? [])).toEqual([]);
  });
});
