import { describe, expect, it } from "vitest";
import { rolesOf, rulesFor } from "../../test/support/mafia.ts";
import { startMatch } from "../index.ts";
import { tell } from "../web/games/mafia/recap.ts";
import { linesOf } from "../web/games/mafia/strip/lines.ts";
import { textOf } from "../web/games/recap/text.ts";
import { sentenceOf, victoryOf } from "./mafia/events.ts";
import { narrate } from "./mafia/narration/index.ts";

/** The first night of a game with hidden cards, in which the last seat has this name. */
function nightWith(name, letters = "MTTTT", switches = {}) {
  const deal = rolesOf(letters);
  const players = [...deal.slice(1).map((_, seat) => `P${seat}`), name];
  const rules = rulesFor(letters, { reveal: "none", ...switches });
  const match = startMatch({ rules, players, deal, seed: "called" });
  match.play({ type: "advance" });
  return match;
}

function deathOf(name, language, letters = undefined, switches = {}) {
  const match = nightWith(name, letters, switches);
  match.play({ seat: 0, type: "kill", target: 4 });
  match.play({ type: "advance" });
  const view = match.view();
  const beat = view.events.find(({ type }) => type === "killed");
  const voice = narrate(view, { language, seed: "room", beat }).map(({ text }) => text);
  return { match, log: sentenceOf(language, view, beat), voice: voice.join(" ") };
}

describe("a name that reads as a word is marked as a player's", () => {
  it.each(["Nobody", "nobody.", "No one", "NO-ONE", "You", "Everyone", "Mafia", "the town"])(
    "%s, in the log and aloud",
    (name) => {
      const { log, voice } = deathOf(name, "en");
      expect(log).toBe(`Player “${name}” died in the night.`);
      expect(voice).toContain(`Player “${name}”`);
    },
  );

  it.each(["没有人", "无人", "你", "平民", "不选人"])("%s, in Chinese", (name) => {
    const { log, voice } = deathOf(name, "zh");
    expect(log).toContain(`玩家“${name}”`);
    expect(voice).toContain(`玩家“${name}”`);
  });

  it("a role's name, only if that role is in the deck", () => {
    expect(deathOf("Hunter", "en").log).toBe("Hunter died in the night.");
    expect(deathOf("Hunter", "en", "M hunter TTT").log).toMatch(/^Player “Hunter”/);
    const names = { townsperson: "Sheep" };
    expect(deathOf("sheep", "en", "MTTTT", { names }).log).toMatch(/^Player “sheep”/);
  });

  it("but no other name", () => {
    for (const name of ["Noboru", "Youssef", "没有人", "🙂"]) {
      expect(deathOf(name, "en").log).toBe(`${name} died in the night.`);
    }
  });

  it("in the strip, where a pick is not a pass", () => {
    const match = nightWith("Nobody");
    match.play({ seat: 0, type: "kill", target: 4 });
    expect(linesOf("en", match.view(0))).toContain("You chose Player “Nobody”.");
  });

  it("in the recap", () => {
    const { match } = deathOf("Nobody", "en");
    match.play({ type: "verdict", target: 0 });
    const headings = { winners: "", others: "", story: "" };
    const text = textOf("en", { ...tell("en", match.view()), title: "", facts: [], headings });
    expect(text).toContain("Night 1: Player “Nobody” was killed");
    expect(text).toContain("P3, Player “Nobody”");
  });

  it("in a win", () => {
    const match = nightWith("Nobody", "MTTT serial-killer");
    for (const target of [0, 1, 2]) match.play({ type: "remove", target });
    expect(victoryOf("en", match.view())).toBe("Player “Nobody” wins alone");
  });
});
