// A guest who taps at random, twice at times, presses Back and reloads. The one care that they take
// is never to agree to lose something, so whatever is lost is Parlour's fault.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { diceFrom } from "../../src/engine/dice.ts";
import { back, tapAgain } from "./hands.ts";

export interface Evening {
  page: Page;
  seed: string;
  /** What a reload or Back must not lose. Play may add to it. */
  work: () => Promise<string[]>;
  isOver: () => boolean | Promise<boolean>;
  /** What the open screen tells that it should not. It may have just been loaded again. */
  leaks: (hasReturned: boolean) => Promise<string[]>;
  /** For how many steps the guest is careless, before they mean to finish. */
  carelessSteps?: number;
  /** So many steps with nothing added to the work are a dead end. */
  mostIdleSteps?: number;
}

/** Agreeing to lose something, asking for a secret, or what a page cannot answer by itself. */
const NEVER = [
  /^(Remove |Give the seat|Take out|Make co-host)/,
  /^(Play again|Swap sides|Change game or players|Pick another game)/,
  /^Keep my card|narrat/i,
  /^(Print|Load a file|Share)/,
];
/** These are red too, but they are moves in the game. */
const RED_MOVES = /anyway|Self-destruct|Shoot/;
const ONWARD = [
  ".primary, .danger, .picker-name, .held-back, .sheet-head *",
  ".cue-hands button, .cue-buttons button, .cue-cards button, .playable, .rev-card-button",
].join();

/** Every control that a finger can reach, after scrolling if need be. */
function controlsOn(page: Page) {
  return page.evaluate((onward) => {
    const within = [...document.querySelectorAll("body, dialog[open]")].at(-1);
    const all = within.querySelectorAll(
      "button:enabled, summary, label:not(.language), input[type=text]",
    );
    window.controls = [...all].filter((each) => each.checkVisibility() && each.offsetWidth > 4);
    return window.controls.map((control, index) => ({
      index,
      name: control.getAttribute("aria-label") ?? control.textContent.slice(0, 60),
      isRed: control.matches(".danger"),
      isField: control.matches("input"),
      isOnward: control.matches(onward),
      isMain: control.matches(".primary"),
      mayRepeat: control.matches("[data-repeats], [data-repeats] *"),
      isScreensOwn: control.matches("main :not([aria-haspopup])"),
    }));
  }, ONWARD);
}

/** The title of the screen or of its topmost sheet, and its controls. */
async function described(page: Page): Promise<string> {
  const [title = ""] = (await page.locator("h1, dialog[open] h2").allTextContents()).slice(-1);
  const names = (await controlsOn(page)).map(({ name }) => name.trim());
  return `"${title}", with [${names.join(", ")}]`;
}

/**
 * A main button may wake only after a time for reading, which each tap starts again. The wait is by
 * the page's own timers, since a guest on a quick machine would otherwise never see it awake.
 */
function readOn(page: Page): Promise<void> {
  return page.evaluate(async () => {
    for (let turn = 0; turn < 3 && document.querySelector("main .primary:disabled"); turn++) {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 55)));
    }
  });
}

/** Where to tap the control, or null if it has gone or something lies over it. */
function placeOf(page: Page, index: number) {
  return page.evaluate((index) => {
    const control = window.controls[index];
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const place = { x: x + width / 2, y: y + height / 2 };
    return control.contains(document.elementFromPoint(place.x, place.y)) ? place : null;
  }, index);
}

/** Taps again, and gives the name of whatever took the tap, but for a counter. */
async function secondTap(page: Page, place): Promise<string | null> {
  await page.evaluate(() => {
    window.taken = null;
    window.noteTap ??= ({ target }) => {
      if (!target.closest("[data-repeats]")) window.taken = target.textContent;
    };
    document.addEventListener("click", window.noteTap, true);
  });
  await tapAgain(page, place);
  return page.evaluate("taken");
}

/** Plays carelessly, then with more purpose until the game is over. It gives what was done. */
export async function playCarelessly(evening: Evening): Promise<string[]> {
  const { page, work, isOver, leaks, carelessSteps = 120, mostIdleSteps = 400 } = evening;
  const lot = diceFrom(evening.seed)("taps");
  const whims = diceFrom(evening.seed)("whims");
  const address = page.url();
  const trail: string[] = [];
  const after = (what: string) => `${what}, after: ${trail.slice(-25).join(" | ")}`;
  const drawn = () => page.locator("main").first().waitFor();

  async function pressBack(): Promise<void> {
    const hadSheet = (await page.locator("dialog[open]").count()) > 0;
    await back(page);
    if (hadSheet) expect(page.url(), after("Back left the page")).toBe(address);
    // It may take a moment to pass over the entries of sheets that were closed.
    else await page.waitForTimeout(200);
    if (!hadSheet) await page.goto(address).catch(() => page.goto(address));
  }

  async function keepingWork(name: string, act: () => Promise<unknown>): Promise<void> {
    trail.push(name);
    const before = await work();
    await act();
    await drawn();
    expect(await work(), after("lost work")).toEqual(expect.arrayContaining(before));
  }

  async function tapSomething(isCareless: boolean, isStuck: boolean): Promise<void> {
    const allowed = (await controlsOn(page)).filter(
      ({ name, isRed }) =>
        !NEVER.some((words) => words.test(name)) && (!isRed || RED_MOVES.test(name)),
    );
    const onward = allowed.filter(({ isOnward }) => isOnward);
    // With nothing to answer, one who means to finish waits, and does not break into a night's calls.
    // Once stuck they try anything, and mostly what the screen itself offers, such as Undo.
    const own = isStuck ? allowed.filter(({ isScreensOwn }) => isScreensOwn) : [];
    const chance = isCareless ? 0.5 : onward.length > 0 ? 0.03 : isStuck ? 0.1 : 0;
    const choices = lot.fraction() < chance ? allowed : onward.length > 0 ? onward : own;
    // Chance alone is slow to tap one name twice and then the main button, as a night may ask.
    const likely = choices.filter(
      ({ name, isMain, mayRepeat }) => isMain || (mayRepeat && name === trail.at(-1)),
    );
    const isSensible = !isCareless && likely.length > 0 && lot.fraction() < 0.6;
    const control = choices.length > 0 && lot.pick(isSensible ? likely : choices);
    const place = control && (await placeOf(page, control.index));
    if (!place) return page.waitForTimeout(60);
    trail.push(control.name);
    await page.mouse.click(place.x, place.y);
    if (control.isField) await page.keyboard.type("hm <b>");
    await page.waitForTimeout(20);
    if (lot.fraction() < (isCareless ? 0.25 : 0.05)) {
      trail.push("twice");
      expect(await secondTap(page, place), after("a second tap was taken")).toBeNull();
    }
    if (!isCareless) await readOn(page);
  }

  let most = 0;
  let idle = 0;
  for (let step = 0; step < carelessSteps || !(await isOver()); step++) {
    const isCareless = step < carelessSteps;
    const whim = isCareless ? whims.fraction() : 1;
    if (whim < 0.04) await keepingWork("reload", () => page.reload());
    else if (whim < 0.12) await keepingWork("Back", pressBack);
    else await tapSomething(isCareless, idle > mostIdleSteps / 4);

    expect(await leaks(whim < 0.04), after("secrets on the open screen")).toEqual([]);
    expect(await page.getByText("Something went wrong").count(), after("a crash")).toBe(0);
    const { length } = await work();
    idle = length > most ? 0 : idle + 1;
    most = Math.max(most, length);
    if (idle >= mostIdleSteps) expect.fail(after(`a dead end at ${await described(page)}`));
  }
  return trail;
}
