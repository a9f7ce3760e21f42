// Nothing lies over a heading, and a television cuts no name that it has room for.
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { createRoom } from "../../src/client/index.ts";
import { useGuests } from "./guests.ts";
import { describeInBrowser, eventually, SIZES, see, shot, useParlour } from "./harness.ts";
import { heading, seatTable, UNHURRIED } from "./mafia-table.ts";

const NAMES = [
  ...["Alexandra", "Christopher", "Maximilian", "Bartholomew", "Gwendolyn", "Konstantin"],
  ...["Wilhelmina", "Montgomery", "Anastasia", "Jean-Claude", "Evangeline", "Mary Jane"],
];
const namesFor = (count: number) =>
  Array.from({ length: count }, (_, at) => NAMES[at] ?? `Guest no. ${at}`);

/** The words of whatever matches `over` and shares some of the page with a match of `under`. */
const lyingOver = (page: Page, under: string, over: string) =>
  page.evaluate(
    (selectors) => {
      const [lower, upper] = selectors.map((each) => [...document.querySelectorAll(each)]);
      if (lower.length * upper.length === 0) throw new Error(`Nothing to compare: ${selectors}`);
      const meet = (a: DOMRect, b: DOMRect) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
      const boxes = lower.map((element) => element.getBoundingClientRect());
      return upper
        .filter((element) => boxes.some((box) => meet(box, element.getBoundingClientRect())))
        .map((element) => element.ariaLabel ?? element.textContent);
    },
    [under, over],
  );

const cutShort = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
    );

const heightToScroll = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollHeight - innerHeight);

describeInBrowser("what must stay in sight", () => {
  const parlour = useParlour({ pace: UNHURRIED });
  const guests = useGuests(parlour);

  async function lobby(rules: unknown, names: string[]) {
    const host = await createRoom(parlour.server.url, { rules, settings: { remote: false } });
    onTestFinished(() => host.close());
    await guests.join(host.code, names);
    return { host, screen: await parlour.show(host.code) };
  }

  async function expectWholeNames(screen: Page, where: string, count: number) {
    const names = `${where} .token-name`;
    await eventually(() => screen.locator(names).count()).toBe(count);
    await shot(screen, `names-${count}-${where.slice(1)}`);
    expect.soft(await cutShort(screen, names), `names cut in ${where}`).toEqual([]);
    expect.soft(await heightToScroll(screen), `height of ${where}`).toBe(0);
  }

  test("a television's briefing keeps its heading clear of the bar", async () => {
    const rules = { extends: "killer-in-the-night", ballot: "secret" };
    const { host, screen } = await lobby(rules, namesFor(7));
    await host.brief(true);
    await heading(screen, /^House rules, based on/);
    await screen.locator(".mafia-guide").waitFor();
    await shot(screen, "briefing-house-rules");
    expect(await lyingOver(screen, ".screen-head > *", ".bar > *")).toEqual([]);
    expect(await cutShort(screen, "h1")).toEqual([]);

    await host.setRules({ ...rules, name: "W".repeat(40) });
    await host.brief(true);
    await heading(screen, /^WWW/);
    expect(await lyingOver(screen, ".screen-head > *", ".bar > *, .mafia-guide")).toEqual([]);
    expect(await heightToScroll(screen)).toBe(0);
  });

  test.for([12, 24])("a television's lobby shows all of %i names", async (count) => {
    const { screen } = await lobby("classic", namesFor(count));
    await expectWholeNames(screen, ".lobby-players", count);
  });

  test("a television shows whole names in play and in the result", async () => {
    const table = await seatTable(parlour, "MDHTTTTTTTTT", {}, namesFor(12));
    const screen = await parlour.show(table.host.code);
    await expectWholeNames(screen, ".circle", 12);
    await table.host.play({ type: "remove", target: 0 });
    await table.endBeats();
    await expectWholeNames(screen, ".mafia-cast", 12);
  });

  test.for(["small", "phone"] as const)("no news covers the heading: %s", async (size) => {
    const table = await seatTable(parlour, "MDHTTTT");
    const phone = await table.open(1, { viewport: SIZES[size] });
    const head = ".screen-head > *";
    await heading(phone, "The deal");
    await eventually(() => phone.locator(".toast").count()).toBe(0);
    const card = () => phone.locator(".held-back").boundingBox();
    const before = await card();

    await table.host.skip(table.host.view.step);
    await see(phone, "is skipping");
    await shot(phone, `banner-skip-${size}`);
    expect.soft(await lyingOver(phone, head, ".banner")).toEqual([]);
    expect.soft(await card(), "what a finger was about to touch").toEqual(before);
    await table.host.skip(null);

    await table.host.pause();
    await see(phone, "is paused");
    await shot(phone, `banner-pause-${size}`);
    expect.soft(await lyingOver(phone, `${head}, .bar > *`, ".banner")).toEqual([]);
    await table.host.pause(false);

    // The toast stays, however slow the machine.
    await phone.evaluate(() => {
      const set = setTimeout;
      window.setTimeout = (act, ms) => (ms === 6000 ? 0 : set(act, ms));
    });
    await table.seats[6].leave();
    await see(phone, "Gus has left");
    expect.soft(await lyingOver(phone, head, ".toast")).toEqual([]);
  });
});
