import { describe, expect, test } from "vitest";
import { nightOf } from "../../../../test/support/mafia.ts";
import { named, playing, randomTable } from "../../../../test/support/mafia-games.ts";
import { range } from "../../../engine/plain.ts";
import { beatOf } from "../../../games/mafia/hosting.ts";
import { calledRoles } from "../../../games/mafia/night/plan.ts";
import { presets } from "../../../games/mafia/presets.ts";
import { startMatch } from "../../../index.ts";
import { LANGUAGES } from "../../language.ts";
import { say } from "../../message.ts";
import { mafiaNarrationText } from "../../messages/mafia-narration.ts";
import { speakingMs } from "../../speech.ts";
import { namesOf } from "../names.ts";
import { callsOf, countOfTen } from "./calls.ts";
import { narrate } from "./index.ts";
import { settingOf } from "./setting.ts";

const THEMES = ["killer", "werewolf", "mob", "midnight-crew", "classic"];
const everyVoice = LANGUAGES.flatMap((language) => THEMES.map((theme) => [language, theme]));
const words = (lines) => lines.map((line) => line.text).join(" ");

describe("the narrator knows only what the room does", () => {
  const tables = [
    ...Object.keys(presets).map((id) => ({
      rules: { extends: id, narration: "story" },
      players: named(12),
      seed: id,
    })),
    ...range(6).map((index) => randomTable(`narrated ${index}`)),
  ];

  test.each(tables)("$seed: a seat's view gives the public view's lines", (table) => {
    const match = startMatch(table);
    const texts = new Map();
    let turn = 0;
    for (const events of playing(match, table.seed)) {
      if (events.length === 0 && turn > 0) continue;
      // The seats take turns to be compared, and the languages to be spoken.
      const view = match.view(turn++ % table.players.length);
      const language = LANGUAGES[Math.floor(turn / 7) % LANGUAGES.length];
      for (const beat of [...events.filter(beatOf), null]) {
        const occasion = { language, seed: "ROOM", beat };
        const lines = narrate(match.view(), occasion);
        expect(words(lines)).not.toMatch(/^$|undefined|bot:|[{}]/);
        expect(narrate(view, occasion)).toEqual(lines);
        for (const { id, text } of lines) {
          expect(texts.get(language + id) ?? text).toBe(text);
          texts.set(language + id, text);
        }
      }
    }
    expect(words(narrate(match.view(), { language: "en", seed: "ROOM" }))).toMatch(/Victory|wins/);
  });

  test("C10: a dawn is told in the same words, whichever death was the poison's", () => {
    const dawn = (victim, poisoned, narration) => {
      const deal = ["mafia", "witch", ...Array(6).fill("townsperson")];
      const table = nightOf(deal, { theme: "village", narration });
      table.act(0, "kill", victim).advance().act(1, "poison", poisoned).advance();
      const beats = table.view().events.filter(beatOf);
      return beats.map((beat) =>
        words(narrate(table.view(0), { language: "en", seed: "R", beat })),
      );
    };
    for (const narration of ["brisk", "story"]) {
      expect(dawn(2, 3, narration)).toEqual(dawn(3, 2, narration));
      expect(dawn(2, 3, narration).join()).not.toMatch(/eaten|poison/i);
    }
    expect(dawn(2, 3, "brisk")[1]).toMatch(/3 died in the night too/);
  });

  test("a beat keeps its news, and then its card, until the screens show them", () => {
    const deal = ["mafia", "detective", "healer", "townsperson", "townsperson"];
    const dawn = (patient, reveal) => {
      const match = startMatch({ rules: "classic", players: named(5), deal });
      match.play({ type: "advance" });
      match.play({ seat: 0, type: "kill", target: 1 });
      match.play({ seat: 2, type: "heal", target: patient });
      match.play({ type: "advance" });
      const beat = match.view().events.find(beatOf);
      return narrate(match.view(), { language: "en", seed: "ROOM", beat, reveal });
    };
    expect(dawn(3, "suspense")).toEqual(dawn(1, "suspense"));
    expect(words(dawn(3, "news"))).toBe("P1x died in the night.");
    expect(words(dawn(3, "card"))).toBe("P1x died in the night. They were a Detective.");
  });

  test("another deal behind the same public facts is told in the same words", () => {
    const told = (deal) => {
      const match = startMatch({
        rules: "midnight-crew",
        players: named(7),
        deal,
        seed: `${deal}`,
      });
      match.play({ type: "advance" });
      match.play({ seat: deal.indexOf("mafia"), type: "kill", target: 6 });
      match.play({ type: "advance" });
      const beat = match.view().events.find((event) => event.type === "killed");
      return narrate(match.view(6), { language: "en", seed: "ROOM", beat });
    };
    const deal = [
      "mafia",
      "mafia",
      "healer",
      "townsperson",
      "townsperson",
      "townsperson",
      "detective",
    ];
    const other = [
      "townsperson",
      "detective",
      "mafia",
      "healer",
      "mafia",
      "townsperson",
      "townsperson",
    ];
    expect(words(told(deal))).toContain("P6x");
    expect(told(other)).toEqual(told(deal));
  });
});

describe.each(everyVoice)("the %s voice of %s", (language, theme) => {
  const rules = { extends: "midnight-crew", theme, mafia: 1, narration: "story" };
  const setting = settingOf(startMatch({ rules, players: named(7) }).view().rules, language, "R");
  const { story, brisk } = mafiaNarrationText[language].themes[theme];
  const about = (who, lines) => lines.map((line) => say(line, { ...setting, who, other: "Ben" }));

  test("has nights and discoveries enough, and every death names the dead", () => {
    const enough = ["en", "zh"].includes(language) ? 20 : 8;
    expect(new Set(about("", story.nights)).size).toBeGreaterThanOrEqual(enough);
    expect(new Set(about("Ann", story.discoveries)).size).toBeGreaterThanOrEqual(enough);
    for (const line of [...about("Ann", story.discoveries), ...about("Ann", story.lynchings)]) {
      expect(line).toContain("Ann");
    }
  });

  test("tells a death, with the card, or a quiet night within its beat", () => {
    const card = mafiaNarrationText[language].was({
      role: namesOf(language, { theme, names: {} }).detective.one,
    });
    const tooLong = (lines, type, after) =>
      lines.filter((line) => speakingMs(line + after) > beatOf({ type }).ms);
    expect(tooLong(about("Annie", story.discoveries), "killed", card)).toEqual([]);
    expect(tooLong(about("Annie", story.lynchings), "lynched", card)).toEqual([]);
    expect(tooLong(about("", story.quiets), "quiet-night", "")).toEqual([]);
    const {
      others,
      griefs,
      shots,
      duelsWon,
      duelsLost,
      confessions,
      pardons,
      mysteries = [],
    } = story;
    const more = [
      others,
      griefs,
      shots,
      duelsWon,
      duelsLost,
      confessions,
      pardons,
      mysteries,
    ].flat();
    expect(about("Annie", more).filter((line) => !line.includes("Annie"))).toEqual([]);
    expect(tooLong(about("Annie", more), "killed", card)).toEqual([]);
    expect(tooLong(about("Annie", story.elections), "elected", "")).toEqual([]);
  });

  test("repeats nothing in a game of 30 nights, and turns brisk when it runs out", () => {
    const deal = ["mafia", "detective", "healer", ...Array(37).fill("townsperson")];
    const match = startMatch({ rules, players: named(40), deal });

    const nights = [];
    const deaths = [];
    match.play({ type: "advance" });
    for (let target = 1; target <= 30; target++) {
      const night = words(narrate(match.view(), { language, seed: "R" }));
      nights.push(night.replace(brisk.night({ ...setting, round: target }), "").trim());
      match.play({ seat: 0, type: "kill", target });
      match.play({ type: "advance" });
      const beat = match.view().events.findLast((event) => event.type === "killed");
      const death = words(narrate(match.view(), { language, seed: "R", beat }));
      deaths.push(death.replaceAll(`P${target}x`, "Ann"));
      match.play({ type: "verdict", target: null });
    }
    const discoveries = about("Ann", story.discoveries);
    expect(nights.slice(0, story.nights.length).sort()).toEqual(about("", story.nights).sort());
    expect(deaths.slice(0, discoveries.length).sort()).toEqual([...discoveries].sort());
    expect(nights.at(-1)).toBe(mafiaNarrationText[language].choose);
    expect(deaths.at(-1)).toBe(brisk.killed({ ...setting, who: "Ann" }));
  });
});

test("an election, a dawn and the speeches each call on whoever has the floor", () => {
  const rules = { captain: "double", election: "before-dawn", speeches: true, lastWords: "always" };
  const table = nightOf("MTTTTT", rules);
  const now = () => words(narrate(table.view(), { language: "en", seed: "R" }));
  table.night(5);
  expect(now()).toMatch(/^We need a Captain/);
  table.act(1, "stand").act(2, "stand").advance();
  expect(now()).toBe("The candidates are T1 and T2. T1, why should it be you?");
  table.act(2, "withdraw");
  expect(now()).toBe("T5, any last words?");
  table.advance();
  expect(now()).toMatch(/^Day 1.*T1, choose who speaks first.$/);
  table.act(1, "open", 0).advance();
  expect(now()).toBe("T4, your turn.");
});

describe("tonight's names", () => {
  const opening = (rules, seed) =>
    words(narrate(startMatch({ rules, players: named(7) }).view(), { language: "en", seed }));

  test("the mob's city is made up from the seed, unless the table has named it", () => {
    const cities = named(20).map((seed) => opening("dorm-mafia", seed));
    expect(new Set(cities).size).toBeGreaterThan(15);
    expect(opening({ extends: "dorm-mafia", names: { place: "Spoonton" } }, "R")).toBe(
      "Welcome to Spoonton. Look at your card, and show nobody.",
    );
  });

  test("a rematch keeps the city, and opens with a night that the room has not heard", () => {
    const match = startMatch({ rules: "mafia-vs-mob", players: named(7) });
    match.play({ type: "advance" });
    const nights = [1, 2, 3, 4].map((count) =>
      words(narrate(match.view(), { language: "en", seed: `ROOM/${count}` })),
    );
    expect(new Set(nights.map((night) => night.split(".")[0])).size).toBe(1);
    expect(new Set(nights).size).toBe(4);
  });

  test("Midnight Crew keeps its customs, with the table's own healer", () => {
    const rules = { extends: "midnight-crew", names: { healer: "Nanna" } };
    const view = startMatch({ rules, players: named(7) }).view();
    const calls = callsOf(view.rules, "en");
    expect(opening(rules, "R")).toContain("Hussie");
    expect(calledRoles(view, "midnight")).toEqual(["mafia", "detective", "healer"]);
    expect([calls.closeEyes, calls.openEyes].join()).toMatch(/Act 1.*Act 2/);
    expect([calls.wake("mafia"), calls.sleep("mafia")].join()).toMatch(/ascend.*descend/);
    expect(calls.wake("healer")).toMatch(/^Nanna.*kiss/);
    const { quiets } = mafiaNarrationText.en.themes["midnight-crew"].story;
    for (const line of quiets) expect(line).toContain("All ships are secure");
  });
});

describe("calls to closed eyes", () => {
  const deal = ["mafia", "detective", "healer", "townsperson", "townsperson", "townsperson"];

  test.each([
    ["all", ["mafia", "healer"]],
    ["lynched", ["mafia", "healer", "detective"]],
    ["none", ["mafia", "healer", "detective"]],
  ])("M17: with reveal %s, a detective who died at night leaves %j", (reveal, called) => {
    const match = startMatch({ rules: { reveal }, players: named(6), deal });
    match.play({ type: "advance" });
    match.play({ seat: 0, type: "kill", target: 1 });
    match.play({ type: "advance" });
    // The ghost sees every role, and must still get the room's answer.
    for (const seat of [null, 0, 1])
      expect(calledRoles(match.view(seat), "midnight")).toEqual(called);
  });

  test("a role that is not in the deck is not called", () => {
    const view = startMatch({ rules: "mafia-vs-mob", players: named(6) }).view();
    expect(calledRoles(view, "midnight")).toEqual(["mafia"]);
  });

  test.each(LANGUAGES)("a slow ten in %s lasts nine seconds or more", (language) => {
    const count = countOfTen(language, "night-1");
    expect(new Set(count.map((line) => line.id)).size).toBe(10);
    const ms = count.reduce((sum, line) => sum + speakingMs(line.text) + line.pauseMs, 0);
    expect(ms).toBeGreaterThanOrEqual(9000);
  });
});
