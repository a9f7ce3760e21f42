// On the pages for hosts and players, bold is a button or a label, and each is on some screen.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { root } from "../../scripts/stamps.js";

const PAGES = [
  "alone",
  "choosing",
  "club",
  "glossary",
  "hosting",
  "house-rules",
  "narrating",
  "one-device",
  "playing",
  "voice",
];

/** The browser's and GitHub's own, and the icon that opens the guide. */
const NOT_MESSAGES = ["Add to Home Screen", "Settings", "Pages", "GitHub Actions", "Actions", "?"];

/** Labels that have a value in them, and the message that each is made from. */
const FILLED_IN = {
  "Add 30 seconds": "Add {seconds} seconds",
  Balanced: "{isRough, select, true {Looks balanced} other {Balanced}}",
  Favours: "{isRough, select, true {Seems to favour} other {Favours}} {side}",
  "From 12 players": "From {size} players",
  "I am Ann": "I am {name}",
  "Write to Table": "Write to {channel}",
  ...Object.fromEntries(
    ["duels", "confesses", "shows a card"].map((does) => [
      `Someone ${does}`,
      "Someone {does, select, duel {duels} confess {confesses} other {shows a card}}",
    ]),
  ),
};

const read = (path) => readFileSync(join(root, path), "utf8");
const plain = (text) => text.replaceAll("’", "'").replace(/\s+/g, " ");
const textsIn = (part) =>
  typeof part === "string" ? [part] : Object.values(part).flatMap(textsIn);

const messages = readdirSync(join(root, "locales/en"))
  .filter((file) => file.endsWith(".json"))
  .flatMap((file) => textsIn(JSON.parse(read(`locales/en/${file}`))))
  .map(plain);
// A long label may be named by its first sentence.
const labels = new Set([...NOT_MESSAGES, ...messages, ...messages.map((m) => m.split(". ")[0])]);

it.each(PAGES)("docs/%s.md names only buttons that exist", (page) => {
  const named = [...read(`docs/${page}.md`).matchAll(/\*\*(.+?)\*\*/gs)].map(([, n]) => plain(n));
  expect(named.filter((name) => !labels.has(FILLED_IN[name] ?? name))).toEqual([]);
});
