import { describe, expect, it } from "vitest";
import { afterTalk, dayOf, nightOf } from "../../../../../test/support/mafia.ts";
import { plain } from "../../recap/sentences.ts";
import { tell } from "../recap.ts";
import { linesOf } from "../strip/lines.ts";

/** The recap words the story's own chapters. The game is ended by taking out the first seats. */
function episodesOf(table) {
  while (!table.result()) table.remove(table.living()[0]);
  return tell("en", table.view()).episodes.map(({ outcome, details }) => ({
    outcome: plain(outcome),
    vital: details.filter(({ isVital }) => isVital).map(({ sentence }) => plain(sentence)),
    all: details.map(({ sentence }) => plain(sentence)),
  }));
}

describe("a chapter says what decided it", () => {
  it("a night with no pick", () => {
    const table = nightOf("MTTTT").advance();
    const victim = `T${table.dead()[0]}`;
    const [night] = episodesOf(table);
    expect(night.outcome).toBe(`${victim} was picked at random, and killed`);
    expect(night.vital).toEqual([
      `No victim was chosen by the Mafia, so ${victim} was picked at random.`,
    ]);
  });

  it("a showdown whose time ran out", () => {
    const table = dayOf("MTTT", { ending: "showdown" }).verdict(3).advance();
    expect(episodesOf(table).at(-1).outcome).toBe("Nobody shook hands in time");
  });

  it("a tie that was drawn", () => {
    const table = afterTalk("MMTTTTT", { revotes: 0, tie: "lot" }).votes({ 0: 3, 1: 4 }).advance();
    const out = `T${table.dead()[0]}`;
    const [day] = episodesOf(table);
    expect(day.outcome).toBe(`${out} was picked at random to be out, after a tie`);
    expect(day.all).toContain("5 players did not vote in time.");
  });

  it("a ballot in which nobody voted", () => {
    const [day] = episodesOf(afterTalk("MTTTT").advance());
    expect(day.all).toContain("5 players did not vote in time.");
  });

  it("nominees who were drawn", () => {
    const table = afterTalk("MTTTT", { nominations: "three" }).advance().verdict(null);
    expect(episodesOf(table)[0].all.filter((line) => /at random/.test(line))).toHaveLength(3);
  });

  it("a shot that was never taken, and no turn that had none", () => {
    const dayWithout = (seat) =>
      episodesOf(dayOf("M hunter TTTT", { reveal: "none" }).verdict(seat).advance())[0].all;
    expect(dayWithout(1)).toEqual(["H1 did not answer in time. No shot was fired."]);
    expect(dayWithout(2)).toEqual([]);
  });

  it("a player's leaving, or a lost duel", () => {
    expect(episodesOf(dayOf("MTTTT")).at(-1).outcome).toBe("It ended when M0 left the game");
    const duelled = dayOf("M knight T").act(1, "duel", 2);
    expect(episodesOf(duelled).at(-1).outcome).toBe("K1 died in a duel");
  });
});

it("the strip tells the mafia of a draw, and a player of their own unused power", () => {
  const table = nightOf("MHTTTTT", {}, "strip").advance();
  const strip = (seat) => linesOf("en", table.view(seat));
  expect(strip(0)).toEqual(["Night 1: No victim was agreed, so one was picked at random."]);
  expect(strip(1)).toEqual(["Night 1: You did not answer, so you did nothing."]);
  expect(strip(table.living().at(-1))).toEqual(["You have no secret news."]);
});
