import { describe, expect, test } from "vitest";
import { dayOf, nightOf } from "../../../test/support/mafia.ts";
import { finished, named, randomTable } from "../../../test/support/mafia-games.ts";
import { faultsIn } from "../../../test/support/wording.ts";
import { range } from "../../engine/plain.ts";
import { presets } from "../../games/mafia/presets.ts";
import { hasPower } from "../../games/mafia/roles/index.ts";
import { defaults, NIGHT_ACTS, ROLE_IDS } from "../../games/mafia/rules.ts";
import { switches } from "../../games/mafia/switches.ts";
import { startMatch } from "../../index.ts";
import { LANGUAGES } from "../language.ts";
import { mafiaEventsText } from "../messages/mafia-events.ts";
import { explain } from "../refusals.ts";
import { actWords } from "./acts.ts";
import { briefingOf } from "./briefing.ts";
import { guideTo, lineOf } from "./cards.ts";
import { sentenceOf } from "./events.ts";
import { happeningSentence, inHindsight } from "./hindsight.ts";
import { namesOf } from "./names.ts";
import { causeOf, victoryOf } from "./outcome.ts";

const THEMES = switches.theme.values;

describe.each(LANGUAGES)("in %s", (language) => {
  test.each(THEMES)("the %s theme gives every role its own name, and a card", (theme) => {
    const rules = { ...defaults, theme };
    const names = namesOf(language, rules);
    expect(new Set(ROLE_IDS.map((role) => names[role].title)).size).toBe(ROLE_IDS.length);
    for (const role of ROLE_IDS) {
      const { does, wins } = guideTo(language, rules, role);
      for (const words of [does, wins, names[role].count(2)]) {
        expect(words, role).not.toMatch(faultsIn(language));
      }
      if (hasPower(role)) expect(lineOf(language, rules, role, "call"), role).toBeTruthy();
    }
  });

  test("a name means one role, whatever the theme", () => {
    const roles = new Map();
    for (const theme of THEMES) {
      const names = namesOf(language, { theme, names: {} });
      for (const role of ROLE_IDS) {
        expect(roles.get(names[role].title) ?? role).toBe(role);
        roles.set(names[role].title, role);
      }
    }
  });

  test("a question at night names no role", () => {
    const asked = NIGHT_ACTS.map((act) => actWords(language, act).ask).join(" ");
    const titles = THEMES.flatMap((theme) =>
      ROLE_IDS.map((role) => namesOf(language, { theme, names: {} })[role].title),
    );
    expect(titles.filter((title) => asked.includes(title))).toEqual([]);
  });
});

test("whole games are put into words, secrets and all", () => {
  const tables = [
    ...Object.keys(presets).map((rules) => ({ rules, players: named(12), seed: rules })),
    ...range(16).map((index) => randomTable(`words ${index}`)),
  ];
  const seen = new Set();
  for (const table of tables) {
    const match = finished(table);
    const room = match.view();
    const story = inHindsight(room);
    const witnessed = [...table.players.keys()].flatMap((seat) => match.view(seat).events);
    const events = [...new Map(witnessed.map((event) => [JSON.stringify(event), event])).values()];
    for (const { type } of events) seen.add(type);
    expect(inHindsight(match.view(0))).toEqual(story);
    for (const language of LANGUAGES) {
      const sentences = [
        ...events.map((event) => sentenceOf(language, room, event)),
        ...story.map((told) => happeningSentence(language, room, told)),
        victoryOf(language, room),
        causeOf(language, room),
      ];
      expect(sentences.filter((sentence) => faultsIn(language).test(sentence))).toEqual([]);
    }
  }
  // The games must be varied enough to be worth the name.
  expect(seen.size).toBeGreaterThan(Object.keys(mafiaEventsText.en.events).length * 0.8);
});

test("a card follows tonight's switches and the table's own names", () => {
  const card = (role, rules) => guideTo("en", { ...defaults, ...rules }, role).does;
  expect(card("witch", { selfSave: "never", potions: "one" })).toMatch(/never you.*one a night/);
  expect(card("witch", {})).toMatch(/even you\. The other poisons anyone else\.$/);
  expect(card("hunter", { lastShot: "not-poisoned" })).toContain("poison");
  expect(card("hunter", {})).not.toContain("poison");
  expect(card("don", { names: { mafia: "the Rats", detective: "Tom" } })).toMatch(/the Rats.*Tom/);
});

test("a card names the serial killer as in the way, where one is dealt", () => {
  const wins = (role, deck) => guideTo("en", defaults, role, deck).wins;
  expect(wins("hunter", {})).toBe("Vote out all of the Mafia.");
  expect(wins("hunter", { "serial-killer": 1 })).toContain("until the Serial Killer is out");
  expect(wins("serial-killer", { "serial-killer": 1 })).not.toContain("rid of");
});

test("a classic briefing speaks of no further custom", () => {
  const roles = ["mafia", "detective", "healer", "townsperson"];
  expect(briefingOf("en", defaults, roles)).toMatchObject({
    premise: "Some of you are secretly the Mafia. The rest must find them.",
    night: "At night, whoever is secretly chosen by the Mafia dies, unless protected.",
    day: "By day you argue aloud, then vote one player out. You may pass.",
    election: false,
    confession: false,
    twists: [],
  });
});

test("a deck's problem names its roles as the table does", () => {
  const rules = { roles: { detective: 0, apprentice: 1 }, theme: "village" };
  expect(() => startMatch({ rules, players: named(8) })).toThrow(/Deputy needs a Detective/);
  const reason = { game: "mafia", type: "needs-role", role: "apprentice", needs: "detective" };
  expect(explain(reason, "en", { theme: "village", names: {} })).toMatch(/Apprentice needs a Seer/);
});

describe("in hindsight", () => {
  const town = Array(4).fill("townsperson");
  const told = (table) => {
    table.remove(
      ...table.living().filter((seat) => table.view(seat).players[seat].side === "mafia"),
    );
    const view = table.view();
    return inHindsight(view).map((happening) => happeningSentence("en", view, happening));
  };
  const matching = (pattern) => expect.stringMatching(pattern);

  test.each([
    [{ doubleSave: "dies" }, /cancelled out/],
    [{ doubleSave: "lives" }, /but was protected/],
  ])("a heal and a potion meet as %j has it", (rules, outcome) => {
    const table = nightOf(["mafia", "healer", "witch", ...town], rules);
    table
      .act(0, "kill", 3)
      .act(1, "heal", 3)
      .advance()
      .act(2, "poison", 4, { save: true })
      .advance();
    expect(told(table)).toEqual(
      expect.arrayContaining(
        [outcome, /healing potion on \w+3/, /4 was poisoned by/].map(matching),
      ),
    );
  });

  test("a blocked healer's ward is saved by the bodyguard, who is named", () => {
    const table = nightOf(["blocker", "healer", "bodyguard", ...town]);
    table.act(0, "block", 1).advance();
    table.act(0, "kill", 3).act(1, "heal", 3).act(2, "protect", 3).advance();
    expect(told(table)).toEqual(
      expect.arrayContaining(
        [/1 was blocked/, /3 was attacked.*2 died in their place/].map(matching),
      ),
    );
  });

  test.each([
    [2, 3, true],
    [3, 3, false],
  ])("the pack picks %i and %i, so that chance decided is %s", (first, second, isDrawn) => {
    const table = nightOf(["mafia", "mafia", "townsperson", ...town]);
    table.act(0, "kill", first).act(1, "kill", second).advance();
    expect(told(table).some((sentence) => sentence.includes("at random"))).toBe(isDrawn);
  });

  test("a change of role follows the death that brought it", () => {
    const story = told(dayOf(["mafia", "detective", "apprentice", ...town]).verdict(1));
    const death = story.findIndex((sentence) => sentence.includes("1 was voted out"));
    expect(story[death + 1]).toMatch(/2 became a Detective/);
  });

  test("a jester's win is told beside the side's", () => {
    const table = dayOf(["mafia", "jester", "townsperson", ...town]).verdict(1);
    expect(told(table).at(-1)).toMatch(/^Victory for the town.*1, the Jester, wins too/);
  });
});
