import { describe, expect, test } from "vitest";
import { afterTalk, dayOf, nightOf } from "../../../../../test/support/mafia.ts";
import { EVERY_ROLE, nightViews } from "../../../../../test/support/mafia-cast.ts";
import { ROLE_IDS } from "../../../../games/mafia/roles/index.ts";
import { LANGUAGES } from "../../../../text/language.ts";
import { namesOf } from "../../../../text/mafia/names.ts";
import { mafiaNightText } from "../../../../text/messages/mafia-night.ts";
import { markedKeys } from "./answer.ts";
import { callOf, morningOf } from "./cues.ts";
import { linesOf, remindersOf } from "./lines.ts";
import { padded } from "./padding.ts";
import { NOBODY } from "./taps.ts";

const NAMES = ["Ann", "Ben", "Cat", "Dev", "Eve", "Fay", "Gus"];
const [ANN, BEN, CAT, DEV, EVE, FAY] = NAMES.keys();
const PLAIN = ["townsperson", "townsperson", "townsperson"];

/** The scenario tables name each player after their role, which the strip must never say. */
const renamed = (view) => ({
  ...view,
  players: view.players.map((player, seat) => ({ ...player, name: NAMES[seat] ?? `P${seat}` })),
});
const strip = (table, seat, moment) => linesOf("en", renamed(table.view(seat)), moment).join(" ");

test.each([
  ["en", "classic"],
  ["zh", "village"],
])(
  "in %s, every role is told what to do or that it is done, and no role is named",
  (language, theme) => {
    for (const views of nightViews(EVERY_ROLE, { theme })) {
      const names = namesOf(language, views[0].rules);
      const titles = new RegExp(ROLE_IDS.map((role) => names[role].title).join("|"));
      for (const view of views.map(renamed)) {
        const words = [...linesOf(language, view), ...remindersOf(language, view)].join(" ");
        expect(words).toMatch(/Tap |You are done|agree|点|你已完成|同意|一致/);
        expect(words).not.toMatch(titles);
      }
    }
  },
);

describe("the pack", () => {
  const table = () => nightOf("MMDHTTT").act(ANN, "kill", FAY);

  test("see each other's picks, and who is yet to choose", () => {
    expect(strip(table(), ANN)).toContain("You chose Fay. Not chosen yet: Ben.");
    expect(strip(table(), BEN)).toContain("Ann chose Fay.");
  });

  test("are done only when they agree, except on one device", () => {
    const split = table().act(BEN, "kill", EVE);
    expect(strip(split, ANN)).toBe(
      "You chose Fay. The night waits until you all agree. Ben chose Eve.",
    );
    expect(strip(split, ANN, { isOneLap: true })).toContain("most of you choose");
    expect(strip(split.act(BEN, "kill", FAY), ANN)).toContain("You are done");
  });

  test("may agree to attack nobody", () => {
    const passing = nightOf("MMDHTTT", { prey: "anyone" }).act(ANN, "pass");
    expect(strip(passing, BEN)).toMatch(/Tap a name, or “Nobody”\. Ann chose nobody\./);
    expect(markedKeys(passing.view(ANN), {})).toEqual([NOBODY]);
  });

  test("are told why a tap did not count", () => {
    expect(strip(table(), BEN, { tapping: { missed: ANN } })).toContain("Ann is your partner");
  });
});

test.each(LANGUAGES)(
  "in %s, a quarrelling pack has little more to read than anyone",
  (language) => {
    const table = nightOf("MMMDHTT").act(ANN, "kill", FAY).act(BEN, "kill", EVE);
    const { remarks } = mafiaNightText[language].strip;
    const lengths = table.living().map((seat) => {
      const lines = linesOf(language, renamed(table.view(seat)));
      return padded(lines, remarks).join("").length;
    });
    expect(Math.min(...lengths) / Math.max(...lengths)).toBeGreaterThan(0.75);
  },
);

test("a night that drags tells the slow player, and calms the others", () => {
  const table = nightOf("MDHTT").act(DEV, "suspect", ANN);
  expect(strip(table, EVE, { isSlow: true })).toMatch(/^The night is waiting for you\./);
  expect(strip(table, DEV, { isSlow: true })).toContain("waiting for someone else");
});

test("a finding outlasts later taps and the dawn, and is then kept as a reminder", () => {
  const table = nightOf("MDHTTTT").act(BEN, "investigate", ANN).act(BEN, "suspect", CAT);
  expect(strip(table, BEN)).toBe("You checked Ann. Answer: Ann is guilty. You are done.");
  table.night(FAY);
  expect(strip(table, BEN)).toContain("Ann is guilty");
  table.verdict(null);
  expect(strip(table, BEN)).not.toContain("guilty");
  expect(remindersOf("en", renamed(table.view(BEN)))).toEqual(["Night 1: Answer: Ann is guilty."]);
});

test("a role model is remembered, and a potion that was taken back is not", () => {
  const table = nightOf(["mafia", "wild-child", "witch", "elder", ...PLAIN]);
  table.act(BEN, "admire", CAT).act(BEN, "admire", DEV).advance().act(ANN, "kill", FAY).advance();
  table.act(CAT, "poison", ANN).act(CAT, "pass").advance().verdict(null);
  const reminders = (seat) => remindersOf("en", renamed(table.view(seat)));
  expect(reminders(BEN)).toEqual(["Night 1: Ben took Dev as a role model."]);
  expect(reminders(CAT)).toEqual([]);
});

test("the victim is named to those who know it, and the potions are asked for in turn", () => {
  const table = nightOf(["mafia", "witch", ...PLAIN])
    .act(ANN, "kill", CAT)
    .advance();
  expect(strip(table, ANN)).toContain("Tonight's victim is Cat.");
  expect(strip(table, DEV)).not.toContain("Cat");
  expect(strip(table, BEN)).toContain("Tap Cat for yes, or “Nobody” for no.");
  expect(strip(table, BEN, { tapping: { first: CAT } })).toContain("poison someone too?");
  expect(strip(table, BEN, { tapping: { first: NOBODY } })).toContain("You will not save Cat.");
  table.act(BEN, "poison", ANN, { save: true });
  expect(strip(table, BEN)).toMatch(/saving .* poisoning Ann/);
  expect(markedKeys(table.view(BEN), {})).toEqual([ANN, CAT]);
});

describe("secrets that come outside a watch", () => {
  test("lovers learn of each other when dusk ends", () => {
    const table = nightOf(["mafia", "cupid", ...PLAIN]);
    table.act(BEN, "link", ANN, { second: CAT }).advance();
    expect(strip(table, CAT)).toContain("You are in love with Ann.");
    expect(strip(table, BEN)).toContain("Ann and Cat are in love.");
    expect(strip(table, DEV)).not.toContain("love");
  });

  test("the dawn brings visits and charms, on the same cue as it brings nothing", () => {
    const table = nightOf(["mafia", "tracker", "lookout", "piper", ...PLAIN]);
    table.act(BEN, "track", ANN).act(CAT, "watch", FAY).act(DEV, "charm", BEN, { second: CAT });
    table.act(ANN, "kill", FAY).advance();
    expect(strip(table, BEN)).toMatch(/You are charmed, and so is Cat\. Ann visited Fay\./);
    expect(strip(table, CAT)).toContain("Ann visited Fay.");
    expect(strip(table, EVE)).toBe("You have no secret news.");
    const cues = table
      .living()
      .map((seat) => [morningOf, callOf].map((of) => of(table.view(seat))));
    expect(new Set(cues.flat())).toEqual(new Set(["1 dawn"]));
  });

  test("a medium hears at nightfall, and an apprentice is told their new power", () => {
    const table = dayOf(["mafia", "detective", "medium", "apprentice", ...PLAIN]).verdict(BEN);
    expect(strip(table, CAT)).toContain("Ben is innocent.");
    expect(strip(table, DEV)).toMatch(/^Your role has changed\..*Who will you check\?/);
  });

  test("a convert and the pack learn of each other, and are told again that night", () => {
    const table = nightOf(["mafia", "cursed", "hunter", "elder", ...PLAIN]);
    table.act(ANN, "kill", BEN).advance();
    expect(strip(table, BEN)).toMatch(/You have changed sides.* with Ann/);
    expect(strip(table, ANN)).toContain("Ben has joined you");
    table.verdict(null);
    expect(strip(table, BEN)).toMatch(/You have changed sides.*Not chosen yet: Ann\./);
  });

  test("a death by day calls every strip, but only where it can change a role", () => {
    const calls = (role) => {
      const table = nightOf(["mafia", "detective", role, "elder", ...PLAIN])
        .act(ANN, "kill", FAY)
        .advance();
      const before = callOf(table.view(DEV));
      return callOf(table.remove(EVE).view(DEV)) !== before;
    };
    expect([calls("apprentice"), calls("medium")]).toEqual([true, false]);
  });

  test("a hunter is told whether they may shoot", () => {
    const table = () =>
      nightOf(["mafia", "witch", "hunter", "elder", ...PLAIN], { lastShot: "not-poisoned" });
    const attacked = table().act(ANN, "kill", CAT).advance(2);
    expect(strip(attacked, CAT)).toMatch(/^You may shoot/);
    const poisoned = table().act(ANN, "kill", DEV).advance().act(BEN, "poison", CAT).advance();
    expect(strip(poisoned, CAT)).toMatch(/^You cannot shoot/);
  });

  test("a hidden vote is on the strip", () => {
    const table = afterTalk("MDHTT", { ballot: "sealed" }).act(DEV, "vote", ANN);
    expect(strip(table, DEV)).toMatch(/^You voted for Ann\./);
  });
});
