import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ROLE_IDS } from "../../games/mafia/rules.ts";
import { switches } from "../../games/mafia/switches.ts";

const THEMES = switches.theme.values;
const SITTER = readFileSync(new URL("sitter.svg", import.meta.url), "utf8");

let pages = 0;
/** The module as a freshly opened page has it, with nothing fetched. */
const openPage = () => import(/* @vite-ignore */ `./portraits.ts?page=${pages++}`);

const serve = async (address) => new Response(readFileSync(`.${address.split("?")[0]}`));
const fetched = vi.fn();
const requested = () => fetched.mock.calls.map(([address]) => /([\w-]+)\.svg/.exec(address)[1]);

async function drawingOf(page, theme, role) {
  const portrait = page.portraitOf(theme, role);
  expect(portrait, `src/web/art/roles/${role}.svg`).toBeDefined();
  await portrait.arrival;
  return decodeURIComponent(portrait.src.replace("data:image/svg+xml,", ""));
}

beforeEach(() => {
  vi.stubGlobal("fetch", fetched.mockReset().mockImplementation(serve));
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test.each(THEMES)("every role has a portrait of its own in the theme %s", async (theme) => {
  const page = await openPage();
  const drawings = await Promise.all(ROLE_IDS.map((role) => drawingOf(page, theme, role)));
  // A copy under another title is still a copy.
  const shapes = [SITTER, ...drawings].map((svg) => svg.replace(/<title>.*<\/title>/, ""));
  expect(new Set(shapes).size).toBe(ROLE_IDS.length + 1);
});

test("a theme's own portrait comes first, then the wolves' in a village, then the shared one", async () => {
  const page = await openPage();
  expect(await drawingOf(page, "village", "healer")).toContain("A guard");
  expect(await drawingOf(page, "village", "enforcer")).toContain("The wolf king");
  expect(await drawingOf(page, "village", "hunter")).toContain("A hunter");
  expect(await drawingOf(page, "mob", "enforcer")).toContain("bruiser");
});

test("a deck fetches only its own portraits, and looking at a card fetches nothing", async () => {
  const page = await openPage();
  page.loadPortraits("village", { witch: 1, hunter: 1, mafia: 2 });
  const deck = ["hunter", "mafia", "townsperson", "witch"];
  expect(requested()).toEqual(deck);
  for (const role of deck) await drawingOf(page, "village", role);
  expect(requested()).toEqual(deck);
});

test("with no deck, a page makes the same requests whichever role it shows", async () => {
  const requests = [];
  for (const role of ["witch", "mafia"]) {
    fetched.mockClear();
    await drawingOf(await openPage(), "village", role);
    requests.push(requested());
  }
  expect(requests[0]).toEqual(expect.arrayContaining([...ROLE_IDS]));
  expect(requests[1]).toEqual(requests[0]);
});

test("portraits that did not arrive are tried again by the clock, not by a look", async () => {
  const page = await openPage();
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  fetched.mockRejectedValueOnce(new TypeError("offline"));
  fetched.mockResolvedValueOnce(new Response("<html>Sign in to the Wi-Fi</html>"));
  page.loadPortraits("village", {});
  await vi.advanceTimersByTimeAsync(1);
  expect(page.portraitOf("village", "mafia").src).toBeUndefined();
  expect(page.portraitOf("village", "townsperson").src).toBeUndefined();
  expect(fetched).toHaveBeenCalledTimes(2);

  await vi.runAllTimersAsync();
  expect(await drawingOf(page, "village", "mafia")).toContain("werewolf");
  expect(await drawingOf(page, "village", "townsperson")).toContain("<svg");
  expect(fetched).toHaveBeenCalledTimes(4);
});
