import { expect, test } from "vitest";
import { finished, randomTable } from "../../../../test/support/mafia-games.ts";
import { HARD_NAMES, playedOut } from "../../../../test/support/recaps.ts";
import { resumeMatch, startMatch } from "../../../index.ts";
import { LANGUAGES } from "../../../text/language.ts";
import { recapOf } from "./recap-of.ts";
import { summaryOf, textOf } from "./text.ts";

const players = ["Ann", "Ben", "Cat", "Dev", "Eve", "Fay"];
const deal = ["mafia", "detective", "healer", "townsperson", "townsperson", "townsperson"];
const advance = { type: "advance" };
const moves = (type, ...pairs) => pairs.map(([seat, target]) => ({ seat, type, target }));

function short(rules, names = players) {
  const match = startMatch({ rules, players: names, deal });
  const night = [moves("kill", [0, 4]), moves("investigate", [1, 0]), moves("heal", [2, 3])];
  const day = moves("vote", [1, 0], [2, 0], [3, 0], [0, 1], [5, 1]);
  for (const move of [advance, night, advance, advance, day].flat(2)) match.play(move);
  return match.record();
}

const told = async (record, language = "en", occasion = {}) =>
  textOf(language, await recapOf(language, record, occasion));

test("tells who won, who was who, and each night and day", async () => {
  const at = new Date(2026, 2, 14, 21).getTime();
  expect(await told(short("classic"), "en", { at })).toBe(`🏆 Victory for the town
The last of the Mafia is gone.

Parlour · Classic Mafia · 6 players · 14 March 2026

The winners
• Detective: Ben
• Doctor: Cat
• Townsperson: Dev, Eve, Fay

Everyone else
• Mafia: Ann

🌙 Night 1: Eve was killed
Ann chose to attack Eve. Ben checked Ann. Cat protected Dev.

☀️ Day 1: Ann was voted out
The count: 3 votes for Ann and 2 votes for Ben. Ben, Cat and Dev voted for Ann.`);
  expect(summaryOf("en", await recapOf("en", short("classic")))).toContain(
    "Victory for the town. The winners are Ben, Cat, Dev, Eve and Fay.",
  );
});

test("a secret ballot stays secret", async () => {
  const text = await told(short({ ballot: "secret" }));
  expect(text).toContain("3 votes for Ann");
  expect(text).not.toContain("voted for");
});

test("a game that did not finish has no recap, so nobody's role is told", async () => {
  expect(await recapOf("en", startMatch({ rules: "classic", players }).record())).toBeNull();
});

test("names stand as they were typed, even one that looks like a mark", async () => {
  const names = ["שרה!", "\ufff90\ufffb", "$& {name}", ...HARD_NAMES.slice(3, 6)];
  const text = await told(short({ names: { mafia: "Book Club" } }, names));
  expect(text).toContain("• Book Club: \u2068שרה!\u2069\n");
  expect(text).toContain(`${names[1]} checked \u2068שרה!\u2069. $& {name} protected ${names[3]}.`);
});

test.each(LANGUAGES)("in %s, any table's winners, changes and dead are told", async (tongue) => {
  for (let seed = 0; seed < 12; seed++) {
    const match = finished(randomTable(`recap ${tongue} ${seed}`));
    const view = match.view();
    const recap = await recapOf(tongue, match.record());
    expect(textOf(tongue, recap)).not.toMatch(/\ufff9|undefined|NaN/);
    const people = recap.people.toSorted((a, b) => a.seat - b.seat);
    expect(people.map(({ hasWon, out, notes }) => [hasWon, out === null, notes.length])).toEqual(
      view.players.map(({ alive, lover = false }, seat) => [
        view.result.winners.includes(seat),
        alive,
        lover + view.changes.some((change) => change.seat === seat),
      ]),
    );
    // Even the tightest picture names everyone who went, in the chapter in which they did.
    for (const { outcome, details, gone } of recap.episodes) {
      const vital = details.filter(({ isVital }) => isVital).flatMap(({ sentence }) => sentence);
      const named = [...outcome, ...vital].map(({ name }) => name);
      for (const { name } of gone) expect(named).toContain(name);
    }
  }
});

test("Reversal tells each table of a tournament, and where its missing truths were", async () => {
  const record = playedOut("reversal", [...players, "Gus", "Hal"], "recap");
  const { tables, result } = resumeMatch(record).view();
  const recap = await recapOf("en", record);
  const missingAt = ({ exhibits }) => exhibits.filter((card) => card.isMissing).length;
  expect(recap.episodes.map(missingAt)).toEqual(tables.map(({ zone }) => 4 - zone.length));
  expect(recap.people.filter(({ hasWon }) => hasWon).map(({ seat }) => seat)).toEqual(
    result.winners.toSorted(),
  );
  const text = textOf("en", recap);
  expect(text.match(/For it: \w+ and \w+\. Against: \w+ and \w+\./g)).toHaveLength(3);
  expect(text).toMatch(/• [^:]+: (In \w+’s hand|.* draw pile|In the discard)/);
});

test("a return leg also tells the winners over both games", async () => {
  const record = playedOut("reversal", players.slice(0, 4), "recap");
  // Against itself, each leg is as quick as the other.
  const firstLeg = resumeMatch(record).view();
  expect(await told(record, "en", { firstLeg })).toContain("Both games: A draw overall");
  expect(await told(record)).not.toContain("Both games");
});
