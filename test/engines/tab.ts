// A page in another engine, worked with a real pointer by someone who taps with care.
import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { type Engine, type Point, type Size, until } from "./driver.ts";
import { HOST_NAME, startRelay } from "./relay.ts";

export const PHONE = { width: 390, height: 844 };
export const TELEVISION = { width: 1920, height: 1080 };

/** The page ignores a tap this soon after another and this near to it. */
const SECOND_TAP = { ms: 550, pixels: 30 };

/** Runs in the page. The middle of the first match that a finger could reach, if it holds still. */
async function reachable(selector: string, words: string): Promise<Point | null> {
  function middleOf(element: Element): Point | null {
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
  }
  for (const element of document.querySelectorAll(selector)) {
    if (element.matches(":disabled") || !element.textContent.includes(words)) continue;
    if (!middleOf(element)) element.scrollIntoView({ block: "center", inline: "center" });
    const first = middleOf(element);
    if (!first) continue;
    window.wasTapped = false;
    element.addEventListener("click", () => Object.assign(window, { wasTapped: true }));
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    return JSON.stringify(first) === JSON.stringify(middleOf(element)) ? first : null;
  }
  return null;
}

export type Tab = Awaited<ReturnType<typeof openTab>>;

export async function openTab(engine: Engine) {
  const relay = await startRelay();
  const driver = await engine.start(relay.address);
  const taps: (Point & { at: number })[] = [];

  /** Calls a function in the page. It can use nothing but its arguments. */
  function run<T>(code: (...args) => T, ...args: unknown[]): Promise<Awaited<T>> {
    return driver.evaluate(`(${code})(...${JSON.stringify(args)})`);
  }

  // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
  const words = () => run(() => document.body?.innerText ?? "");

  /** Waits for an answer, but no longer once a script has failed. */
  async function waitFor<T>(what: string, ask: () => T | Promise<T>): Promise<T> {
    try {
      return await until(what, () => {
        if (relay.errors.length > 0) throw new Error(relay.errors.join("\n"));
        return ask();
      });
    } catch (error) {
      throw new Error(`${error.message}\nThe page says:\n${await words()}`, { cause: error });
    }
  }

  async function aim(selector: string, saying = ""): Promise<Point | null> {
    const point = await run(reachable, selector, saying);
    if (!point) return null;
    const isNear = ({ x, y }: Point) => Math.hypot(point.x - x, point.y - y) <= SECOND_TAP.pixels;
    const wait = (taps.findLast(isNear)?.at ?? 0) + SECOND_TAP.ms - Date.now();
    if (wait <= 0) return point;
    await setTimeout(wait);
    return aim(selector, saying);
  }

  async function touch(point: Point, ...steps: ("down" | "up")[]): Promise<void> {
    await driver.pointer(point, ...steps);
    taps.push({ ...point, at: Date.now() });
  }

  /** Taps it if it is there, and tells whether the tap reached it. */
  async function tryTap(selector: string, saying = ""): Promise<boolean> {
    const point = await aim(selector, saying);
    if (!point) return false;
    await touch(point, "down", "up");
    // The screen may have moved under the finger.
    return run(() => window.wasTapped);
  }

  async function tap(selector: string, saying = ""): Promise<void> {
    await waitFor(`${selector} ${saying}`, () => tryTap(selector, saying));
  }

  return {
    errors: relay.errors,
    fetched: relay.fetched,
    run,
    waitFor,
    tryTap,
    tap,
    /** Loads a test server's page afresh. */
    async open(port: number, path: string, size: Size): Promise<void> {
      await driver.goto("about:blank");
      await driver.resize(size);
      await driver.goto(`http://${HOST_NAME}:${port}/${path}`);
    },
    reload: driver.reload,
    has: (selector: string) => run((wanted) => document.querySelector(wanted) !== null, selector),
    /** Waits for something with words in it, and gives them. */
    read: (selector: string) =>
      waitFor(selector, () =>
        run((wanted) => document.querySelector(wanted)?.textContent, selector),
      ),
    leave: () => driver.goto("about:blank"),
    resize: driver.resize,
    async fill(selector: string, text: string): Promise<void> {
      await tap(selector);
      await run(() => (document.activeElement as HTMLInputElement).select());
      await driver.type(text);
    },
    /** Keeps a finger on something for as long as `meanwhile` takes. */
    async holding<T>(selector: string, meanwhile: () => Promise<T>): Promise<T> {
      const point = await waitFor(selector, () => aim(selector));
      await touch(point, "down");
      const result = await meanwhile();
      await touch(point, "up");
      return result;
    },
    /** In either case, since styles change it. */
    async see(wanted: string): Promise<void> {
      await waitFor(`"${wanted}"`, async () => (await words()).match(new RegExp(wanted, "i")));
    },
    /** Saves the screen, if PARLOUR_SCREENSHOTS is 1 or a pattern that its name matches. */
    async shot(screen: string): Promise<void> {
      const name = `${engine.name.toLowerCase().replace(" ", "-")}-${screen}`;
      const wanted = process.env.PARLOUR_SCREENSHOTS;
      if (wanted !== "1" && !(wanted && name.match(wanted))) return;
      await setTimeout(500);
      mkdirSync("screenshots", { recursive: true });
      writeFileSync(`screenshots/${name}.png`, await driver.screenshot(), "base64");
    },
    close: () => driver.close().finally(relay.close),
  };
}
