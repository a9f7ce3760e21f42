import { expect, test } from "vitest";
import { diceFrom } from "../../engine/dice.ts";
import { range } from "../../engine/plain.ts";
import { MOST_PLAYERS } from "../../engine/switches.ts";
import { cardWordsOf } from "../../web/games/mafia/console/card-names.ts";
import { mafia } from "./index.ts";
import { cardKeyOf, cardsOfKind, FULL_PACK } from "./playing-cards.ts";
import { ROLE_IDS } from "./rules.ts";

const pullsOf = (theme, deck, language = "en") =>
  cardWordsOf(language, { rules: { theme }, deck }).map(({ pulls }) => pulls.join(", "));

test.each([
  ["killer", "black Queen", "red King", "Ace", "number card"],
  ["werewolf", "black Queen", "red King", "Ace", "number card"],
  ["mob", "Jack", "King", "Ace of Hearts", "low black card"],
  ["midnight-crew", "Jack", "Ace", "King", "number card"],
  ["classic", "Jack", "King", "Ace", "number card"],
])("the theme %s has its customary cards", (theme, ...cards) => {
  const deck = { mafia: 2, detective: 1, healer: 1, townsperson: 8 };
  expect(pullsOf(theme, deck)).toEqual(cards.map((card, at) => `${[2, 1, 1, 8][at]} × ${card}`));
});

test("a role that outgrows its card takes more, and the townspeople keep clear of them", () => {
  expect(pullsOf("classic", { mafia: 11, detective: 1, healer: 1, townsperson: 27 })).toEqual([
    "4 × Jack, 4 × Queen, 3 × Ten",
    "1 × King",
    "1 × Ace",
    "27 × number card from 2 to 9",
  ]);
});

test("a further role has a rank to itself, or in a crowded deck a single card", () => {
  const deck = { mafia: 4, detective: 1, hunter: 1, witch: 1, idiot: 1, townsperson: 4 };
  expect(pullsOf("village", deck).slice(2, 5)).toEqual(["1 × Ace", "1 × Queen", "1 × Ten"]);
  expect(pullsOf("village", { ...deck, mason: 2, townsperson: 30 }).slice(2)).toEqual([
    "1 × Ace of Hearts",
    "1 × Ace of Diamonds",
    "2 × black Ace",
    "1 × Queen of Hearts",
    "30 × number card",
  ]);
});

test("one pack holds any deck, and no card stands for two roles", () => {
  const plainKinds = new Set();
  for (const seed of range(300)) {
    const lot = diceFrom(`${seed}`)("deck");
    const size = seed % 2 ? MOST_PLAYERS : 3 + lot.below(MOST_PLAYERS - 2);
    const roles = lot.shuffle(ROLE_IDS).slice(0, 1 + lot.below(ROLE_IDS.length));
    const deck = Object.fromEntries(roles.map((role) => [role, 0]));
    for (const _ of range(size)) deck[lot.pick(roles)]++;

    const key = cardKeyOf(lot.pick(mafia.switches.theme.values), deck);
    const pulls = [...key.values()].flat();
    const named = pulls.flatMap(({ kind }) => cardsOfKind(kind));
    expect(new Set(named).size).toBe(named.length);
    for (const { kind, count } of pulls) {
      const isOther = kind.type === "other";
      const there = isOther ? FULL_PACK.length - named.length : cardsOfKind(kind).length;
      expect(count).toBeLessThanOrEqual(there);
    }
    for (const role of roles) {
      expect((key.get(role) ?? []).reduce((sum, { count }) => sum + count, 0)).toBe(deck[role]);
    }
    plainKinds.add(key.get("townsperson")?.[0].kind.type);
  }
  expect([...plainKinds]).toEqual(expect.arrayContaining(["numbers", "low-black", "other"]));
});
