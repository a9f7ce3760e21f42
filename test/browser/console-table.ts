// Working the console, and the same cues on one device, by taps alone.
import type { Page } from "playwright-core";
import { inPack } from "../../src/games/mafia/roles/index.ts";
import { shot, tap } from "./harness.ts";

// biome-ignore format: a plain list reads best in rows
export const FOURTEEN = [
  "Ann", "Ben", "Maximiliana Featherstone", "Dev", "Eve", "欧阳锋的远房表妹", "Gus",
  "Hal", "Ida", "Jon", "🦊 Kit", "Lee", "WWWWWWWWWWWWWWWWWWWWWWWW", "Ned",
];

const ROLES = { M: "mafia", D: "detective", H: "healer", T: "townsperson" };

export const cardsOf = (letters: string) => [...letters].map((letter) => ROLES[letter]);

/**
 * Shortens the pauses that are there for people. A role that is awake keeps the night still until
 * `letSleep`, so that a slow machine cannot miss its turn.
 */
export async function hurry(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const after = window.setTimeout;
    window.setTimeout = (callback, ms = 0) => {
      if (ms <= 110 || ms >= 4000) return after(callback, ms);
      const isAwake = () => document.querySelector("[data-call]:not([data-done])");
      const timer = setInterval(() => {
        if (isAwake()) return;
        clearInterval(timer);
        callback();
      }, ms / 25);
      return timer;
    };
  });
}

export function letSleep(page: Page): Promise<void> {
  return page.locator("[data-call]").evaluate((call) => call.setAttribute("data-done", ""));
}

export async function enterNames(page: Page, names: string[]): Promise<void> {
  const field = page.getByLabel("Add a name");
  await field.fill(names.join(", "));
  await field.press("Enter");
  await page
    .locator(".name-list li")
    .nth(names.length - 1)
    .waitFor();
}

export async function tapSeats(page: Page, ...seats: number[]): Promise<void> {
  for (const seat of seats) await page.locator(`main .picker-name[data-seat="${seat}"]`).click();
}

/** Waits for the cue whose id ends so. */
export function atCue(page: Page, ending: string): Promise<void> {
  return page.locator(`[data-cue$="${ending}"]`).waitFor({ state: "attached" });
}

export function tapPrimary(page: Page): Promise<void> {
  return page.locator("main .screen-action .button.primary").click();
}

interface Table {
  deal: string[];
  /** Whom the table votes out each day. Otherwise, the first of the mafia on offer. */
  lynch?: number[];
  /** Names this game's screenshots. */
  name?: string;
  /** The cues to check and picture, where the rest are like those of other games. */
  only?: RegExp;
  /** Stops at the first cue whose id matches. Otherwise, at the result. */
  until?: RegExp;
  /** By the end of a cue's id: the seats to tap, or the place of a button or a number of hands. */
  answers?: Record<string, number[] | number>;
}

const shotAlready = new Set<string>();

/** Answers cue after cue for a table that holds these cards. It gives the ids of the cues. */
export async function narrate(page: Page, table: Table): Promise<string[]> {
  const ids = [];
  for (;;) {
    const next = page.locator(`[data-cue]:not([data-cue="${ids.at(-1)}"]), .mafia-result`);
    const id = await next.getAttribute("data-cue");
    if (id === null || table.until?.test(id)) return ids;
    const picture = `${table.name}-${id.replace(/\/\d+/g, "").replaceAll("/", "-")}`;
    if (table.name && !shotAlready.has(picture) && (table.only?.test(id) ?? true)) {
      await shot(page, picture);
      shotAlready.add(picture);
    }
    ids.push(id);
    const given = Object.entries(table.answers ?? {}).find(([ending]) => id.endsWith(ending));
    await (given ? give(page, id, given[1]) : answer(page, id, table));
  }
}

async function give(page: Page, id: string, given: number[] | number): Promise<void> {
  if (typeof given === "number") {
    return page.locator(".cue-hands button, .cue-buttons button").nth(given).click();
  }
  await tapSeats(page, ...given);
  // These lists are of any length, and so do not close by themselves.
  if (/accused$|standing$/.test(id)) await tapPrimary(page);
}

async function answer(page: Page, id: string, { deal, lynch = [] }: Table): Promise<void> {
  const offered = await page
    .locator("main .picker-name")
    .evaluateAll((names) => names.map((name) => Number(name.dataset.seat)));
  const holding = (role: string) => offered.filter((seat) => deal[seat] === role);
  const [, round = 1] = id.split("/");
  const suspect = lynch[round - 1] ?? holding("mafia")[0];
  const others = offered.filter((seat) => seat !== suspect);
  const [, woken] = id.match(/who\/([\w-]+)$/) ?? [];
  // Several who are asked about again arrive ticked.
  const ticks = await page.locator('main .picker-name[aria-pressed="true"]').count();
  if (woken && ticks > 1) return tapPrimary(page);
  if (woken === "mafia") return tapSeats(page, ...offered.filter((seat) => inPack(deal[seat])));
  if (woken) return tapSeats(page, ...holding(woken));
  if (/cards\/card/.test(id))
    return page.locator(`[data-role="${deal[id.split("/")[2]]}"]`).click();
  if (/kill$/.test(id)) return tapSeats(page, holding("townsperson").at(-1) ?? offered[0]);
  if (/\/heal\//.test(id)) return tap(page, "Nobody");
  if (/\/investigate\//.test(id)) return tapSeats(page, holding("mafia")[0]);
  if (/accused$|nominees$/.test(id)) {
    await tapSeats(page, suspect, ...others.slice(0, 2));
    // Only a list of exactly three closes by itself.
    const goOn = page.getByRole("button", { name: "Go on with 3" });
    return (await goOn.count()) > 0 ? goOn.click() : undefined;
  }
  if (/\/hands\//.test(id)) {
    const counts = page.locator(".cue-hands button");
    return counts.nth(Math.min(Math.max(0, (await counts.count()) - 2), 9)).click();
  }
  if (/\/missing\//.test(id)) return page.locator(".cue-buttons button").last().click();
  if (id === "showdown/pair") {
    return tapSeats(page, ...offered.filter((seat) => deal[seat] !== "mafia"));
  }
  return tapPrimary(page);
}
