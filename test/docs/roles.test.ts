// The page of roles and its portraits are what the cards are now.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { drawingsIn, PAGE, PORTRAITS, rolesManual } from "../../scripts/docs/roles-page.ts";
import { root } from "../../scripts/stamps.js";
import { ROLE_IDS } from "../../src/games/mafia/rules.ts";

const CURE = "run `npm run docs:roles`";
const files = rolesManual();
const portraits = [...files.keys()].filter((path) => path !== PAGE).sort();
const read = (path) => readFileSync(join(root, path), "utf8");

it("the page of roles is up to date", () => {
  expect(read(PAGE), CURE).toBe(files.get(PAGE));
});

it("each portrait is up to date, and none is left over", () => {
  const found = drawingsIn(join(root, PORTRAITS)).map((file) => `${PORTRAITS}/${file}`);
  expect(found, CURE).toEqual(portraits);
  const stale = portraits.filter((path) => read(path) !== files.get(path));
  expect(stale, CURE).toEqual([]);
});

it("every role has one card on the page", () => {
  const shown = [...files.get(PAGE).matchAll(/<br>`([\w-]+)` \|$/gm)].map(([, role]) => role);
  expect(shown.sort()).toEqual([...ROLE_IDS].sort());
});

it("a portrait needs nothing from the page round it, so it looks the same in light and dark", () => {
  for (const path of portraits) {
    const drawing = files.get(path);
    expect(drawing, path).toContain('xmlns="http://www.w3.org/2000/svg"');
    expect(drawing, path).toMatch(/<path d="M0 0h200v200H0z" fill="#\w{6}"\/>/);
    expect(drawing, path).not.toMatch(/currentColor|var\(|class=|<script|<text|href="(?!#)/);
  }
});

it("the README counts the roles rightly", () => {
  expect(read("README.md")).toContain(`${ROLE_IDS.length} roles`);
});
