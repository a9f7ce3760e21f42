// The gate and the fills, in a new Chromium made to look old. test/engines has really old ones.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { FILLS } from "../../scripts/browsers/fills.js";
import { enterNames } from "./console-table.ts";
import { readCard, useSite } from "./device-site.ts";
import { describeInBrowser, see, shot, tap, useParlour } from "./harness.ts";

const FEATURES = Object.keys(FILLS);
const without = (page: Page, ...features: string[]) =>
  page.addInitScript(features.map((feature) => `delete ${feature};`).join(""));

function scriptsOf(page: Page): string[] {
  const asked = [];
  page.on("request", (request) => asked.push(/assets\/(.+)-.{8}\.js$/.exec(request.url())?.[1]));
  return asked;
}

describeInBrowser("the gate", () => {
  const parlour = useParlour();

  test("gives a new browser the app, and neither the fills nor the sentence", async () => {
    const page = await parlour.phone();
    const asked = scriptsOf(page);
    await page.goto(parlour.link());
    await page.locator('[data-preset="classic"]').waitFor();
    expect(asked.filter((name) => /^(gate|index|fills|too-old)$/.test(name)).sort()).toEqual([
      "gate",
      "index",
    ]);
  });

  test("fills in any one feature that is missing", async () => {
    for (const feature of FEATURES) {
      const page = await parlour.phone();
      await without(page, feature);
      await page.goto(parlour.link());
      await page.locator("main").waitFor();
      expect(await page.evaluate(`typeof ${feature}`), feature).toBe("function");
      await page.close();
    }
  });

  test("never starts the app without its fills, and loads again if they do not arrive", async () => {
    const page = await parlour.phone();
    await without(page, ...FEATURES);
    await page.route("**/assets/fills-*.js", (route) => route.abort(), { times: 1 });
    await page.goto(parlour.link());
    await page.locator("main").waitFor();
    expect(await page.evaluate("[1, 2].toReversed()")).toEqual([2, 1]);
  });

  const supporting = (test: string) => `CSS.supports = (property) => ${test};`;

  test.for([
    ["one with no modules", "delete HTMLScriptElement.prototype.noModule; delete self.CSS"],
    ["Safari 15.3", "delete self.HTMLDialogElement"],
    ["Chrome 86", supporting("false")],
    ["Firefox 114", `${supporting("true")} delete Array.prototype.toSorted`],
  ])("tells %s that it is too old, at the link that it opened", async ([, ageing]) => {
    const page = await parlour.phone();
    await page.addInitScript(ageing);
    await page.goto(parlour.link("ABCDE"));
    await see(page, "This browser is too old");
    await see(page, "Safari 15.4, Chrome 87 or Firefox 115");
    expect(await page.locator("main").count()).toBe(1);
    expect(page.url()).toBe(parlour.link("ABCDE"));
  });

  test("says so in the browser's language", async () => {
    const page = await parlour.phone({ locale: "zh-CN" });
    await without(page, "self.HTMLDialogElement");
    await page.goto(parlour.link());
    await see(page, "浏览器太旧");
    await shot(page, "too-old");
  });
});

describeInBrowser("the static site in an old browser", () => {
  const site = useSite();

  test("has its fills with no network", async () => {
    const page = await site.offline();
    await without(page, ...FEATURES);
    await page.reload();
    await page.locator('[data-preset="classic"]').click();
    await page.locator(".device-way").first().click();
    await enterNames(page, ["Ann", "Ben", "Cat", "Dev", "Eve"]);
    await tap(page, /^Start/);
    await tap(page, "Deal the cards");
    await tap(page, "I am Ann");
    expect(await readCard(page)).toMatch(/Mafia|Detective|Doctor|Townsperson/);
  });
});
