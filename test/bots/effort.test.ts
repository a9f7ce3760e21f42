// A thought holds up every other room, so its work has a bound. Work is counted here, never timed.
import { expect, test } from "vitest";
import { type Dice, diceFrom } from "../../src/engine/dice.ts";
import { range } from "../../src/engine/plain.ts";
import { choicesIn } from "../../src/games/mafia/bots/evidence/choices.ts";
import { mindOf } from "../../src/games/mafia/bots/mind.ts";
import { sharpBot } from "../../src/games/mafia/bots/sharp.ts";
import { botsTable } from "./table.ts";

/** A quarter are mafia, the next is the detective, and the first day's talk is open. */
function tableOf(size: number, switches = {}) {
  const cast = [...range(size / 4).map(() => "mafia" as const), "detective" as const];
  return botsTable(cast, { start: "day", ...switches }, size);
}

function tableOfClaimants(size: number) {
  const table = tableOf(size);
  for (const seat of range(size)) {
    table.play({ seat, type: "claim", role: "detective" });
    for (const step of [1, 2, 3, 4]) {
      table.play({ seat, type: "report", target: (seat + step) % size, side: "town" });
    }
  }
  return table;
}

/** One whole number is drawn for each pack that is tried, and a few to shuffle the seats. */
function drawsToWeigh(size: number): number {
  let draws = 0;
  const dice: Dice = (purpose) => {
    const lot = diceFrom("effort")(purpose);
    const below = lot.below.bind(lot);
    lot.below = (count) => {
      draws++;
      return below(count);
    };
    return lot;
  };
  mindOf(tableOfClaimants(size).view(size - 1), size - 1, dice).beliefs();
  return draws;
}

test("a large table that has much to say is sampled less, and a small one in full", () => {
  expect(drawsToWeigh(40)).toBeLessThan(600);
  expect(drawsToWeigh(20)).toBeGreaterThan(2000);
});

test("a killer goes through a long match a few times, however many are worth killing", () => {
  const table = tableOfClaimants(40);
  table.advance();
  for (const turn of range(2000)) table.play({ seat: 39, type: "vote", target: 20 + (turn % 2) });
  while (table.view(0).phase !== "night") table.advance();
  const view = table.view(0);
  let reads = 0;
  const events = new Proxy(view.events, {
    get(list, key) {
      if (typeof key === "string" && /^\d/.test(key)) reads++;
      return Reflect.get(list, key);
    },
  });
  expect(sharpBot({ ...view, events }, diceFrom("effort"))).toMatchObject({ type: "kill" });
  expect(reads / view.events.length).toBeLessThan(6);
});

test("of a day of 99 tied ballots, only the latest are weighed", () => {
  const table = tableOf(40, { revotes: 99 });
  table.advance();
  for (const _ of range(99)) {
    for (const seat of range(40)) table.play({ seat, type: "vote", target: (seat + 1) % 40 });
  }
  const { polls } = table.mind(39).history;
  const choices = choicesIn(polls, 40);
  expect(polls).toHaveLength(99);
  expect(choices).toHaveLength(800);
  expect(choices.at(-1)?.poll).toBe(polls.at(-1));
  expect(table.ask(39)).toMatchObject({ type: "vote" });
});
