import { mkdirSync, writeFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { createRoom } from "../../src/client/index.ts";
import { ROLE_IDS } from "../../src/games/mafia/rules.ts";
import { describeInBrowser, eventually, see, shot, tap, useParlour } from "./harness.ts";

const PX_PER_MM = 96 / 25.4;

/** How many pages the browser's own print makes, on A4 and on Letter. */
async function pagesOf(page: Page, name: string): Promise<number[]> {
  await page.locator("dialog[open] .button.primary:enabled").waitFor();
  await page.evaluate(async () => {
    await document.fonts.ready;
    await Promise.all([...document.images].map((image) => image.decode()));
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  const counts = [];
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    if (process.env.PARLOUR_SCREENSHOTS) {
      mkdirSync("screenshots", { recursive: true });
      writeFileSync(`screenshots/paper-${name}-${format}.pdf`, pdf);
    }
    counts.push(pdf.toString("latin1").match(/\/Type \/Page\b/g).length);
  }
  return counts;
}

/** Words that reach past the box that they were fitted to, and so would be cut off. */
function cutOff(page: Page): Promise<string[]> {
  return page.locator(".paper-print .paper-fitted").evaluateAll((boxes) =>
    boxes
      .filter((box) => {
        const [outer, inner] = [box, box.firstElementChild].map((e) => e.getBoundingClientRect());
        return inner.bottom > outer.bottom + 1 || inner.right > outer.right + 1;
      })
      .map((box) => box.textContent),
  );
}

const printed = (page: Page, part = "") => page.locator(`.paper-print ${part}`);
const cardsOf = (page: Page) =>
  printed(page, ".paper-card").evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));

describeInBrowser("paper", () => {
  const parlour = useParlour();

  async function openPaper(rules, players: number): Promise<Page> {
    const host = await createRoom(parlour.server.url, { rules, name: "Ann" });
    onTestFinished(() => host.close());
    const page = await parlour.join(host.code, "Ben");
    await tap(page, "Rules");
    await tap(page, "Print cards and rules");
    await page.getByLabel("Players", { exact: true }).selectOption(String(players));
    return page;
  }

  test("prints a card for each in the deck, all of one size, and the rules on a page", async () => {
    const page = await openPaper({ extends: "langrensha", tie: "lot", selfHeal: false }, 12);
    await see(page, "Print 12 cards");
    const cards = await cardsOf(page);
    expect(cards.filter((card) => card === "mafia")).toHaveLength(4);
    expect(await printed(page, '[data-card="witch"]').textContent()).toMatch(
      /Witch.*poison.*To win/,
    );
    const sizes = await printed(page, ".paper-card").evaluateAll((all) =>
      all.map((card) => [card.clientWidth, card.clientHeight]),
    );
    expect(sizes).toEqual(Array(12).fill([63, 88].map((mm) => Math.round(mm * PX_PER_MM))));
    expect(await pagesOf(page, "langrensha-cards")).toEqual([2, 2]);
    await shot(page, "paper-cards");
    await page.getByLabel("A pattern on the backs").check();
    expect(await pagesOf(page, "langrensha-backs")).toEqual([4, 4]);

    await page.getByLabel("Rules sheet").check();
    expect(await pagesOf(page, "langrensha-rules")).toEqual([1, 1]);
    expect(await printed(page, ".paper-steps").textContent()).toMatch(/1 Werewolf.*Witch/);
    expect(await printed(page).textContent()).toContain("still tied: One goes out at random");
    expect(await printed(page).textContent()).not.toMatch(/Guard|tap /);
    await page.evaluate("window.print = () => { window.printed = true }; null");
    await tap(page, "Print the rules");
    expect(await page.evaluate("window.printed")).toBe(true);

    await tap(page, "Close");
    await printed(page).waitFor({ state: "detached" });
    expect(await page.locator("html.printing").count()).toBe(0);
  });

  test("keeps every role of the cast, and every word of theirs, on the one page", async () => {
    const special = ROLE_IDS.filter((role) => role !== "mafia" && role !== "townsperson");
    const roles = Object.fromEntries(special.map((role) => [role, role === "mason" ? 2 : 1]));
    const names = { witch: "W".repeat(24) };
    const page = await openPaper({ extends: "langrensha", mafia: 7, roles, names }, 40);
    await see(page, "Print 40 cards");
    expect(await pagesOf(page, "cast-cards")).toEqual([5, 5]);
    await eventually(() => cutOff(page)).toEqual([]);
    await page.getByLabel("Rules sheet").check();
    expect(await pagesOf(page, "cast-rules")).toEqual([1, 1]);
    expect(await printed(page, ".paper-entry").count()).toBe(ROLE_IDS.length);
    await eventually(() => cutOff(page)).toEqual([]);
  });

  test("prints Reversal from one device, before any name is typed, in Chinese", async () => {
    const page = await parlour.phone({ locale: "zh-CN" });
    await page.goto(`${parlour.link()}#device`);
    await page.locator('[data-preset="reversal"]').click();
    await tap(page, "打印卡牌和规则");
    await see(page, "打印 54 张牌");
    expect((await cardsOf(page)).filter((card) => card === "curse")).toHaveLength(4);
    expect(await pagesOf(page, "reversal-cards")).toEqual([6, 6]);
    await page.getByLabel("人数").selectOption("8");
    await see(page, "打印 108 张牌");
    await page.getByLabel("规则单").check();
    expect(await pagesOf(page, "reversal-rules")).toEqual([1, 1]);
    await shot(page, "paper-rules-zh");
  });
});
