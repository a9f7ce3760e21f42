import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { HARD_NAMES, playedOut } from "../support/recaps.ts";
import { useSite } from "./device-site.ts";
import { describeInBrowser, eventually, see, shot, tap, told, useParlour } from "./harness.ts";
import { openTable } from "./voice-table.ts";

const pictureOn = (page: Page) => page.locator(".recap-picture img");

async function choose(page: Page, record: object): Promise<void> {
  const buffer = Buffer.from(JSON.stringify(record));
  await tap(page, /Open a saved game|打开/);
  await page.locator("input[type=file]").setInputFiles({ name: "game.json", mimeType: "", buffer });
  await page.locator("input[type=range]").press("End");
}

/** Keeps what each canvas is given, and notes any words that run off its sides. */
function watchDrawing(): void {
  const pen = CanvasRenderingContext2D.prototype;
  const { fillText, drawImage } = pen;
  window.drawn = { words: [], spills: [], images: 0 };
  pen.fillText = function (text, x, y) {
    drawn.words.push(text);
    const isInside = x >= 40 && x + this.measureText(text).width <= 1040;
    if (!isInside || y > this.canvas.height) drawn.spills.push(text);
    fillText.call(this, text, x, y);
  };
  pen.drawImage = function (...args) {
    drawn.images++;
    drawImage.apply(this, args);
  };
}

describeInBrowser("the recap, on plain HTTP", () => {
  const parlour = useParlour({ pace: 0.01 });

  test("is one tap from the result, and can be saved and copied", async () => {
    const { host, step, holding } = await openTable(parlour.server.url, "classic");
    await host.start();
    const [[mafia], [victim, voter]] = await Promise.all(["mafia", "townsperson"].map(holding));
    const page = await parlour.phone();
    await page.addInitScript(watchDrawing);
    const asked: string[] = [];
    page.on("request", (request) => asked.push(request.url()));
    await parlour.join(host.code, "Gus", page);
    await step();
    await step([mafia, "kill", victim]);
    await step();
    await step([voter, "vote", mafia]);
    await see(page, "Share the recap");
    expect(asked.join()).not.toContain("RecapSheet");

    await tap(page, "Share the recap");
    expect(await pictureOn(page).getAttribute("alt")).toContain("Victory for the town. The winn");
    expect(await page.getByRole("button", { name: "Share the picture" }).count()).toBe(0);
    const { words, images } = await page.evaluate("drawn");
    expect(words).toEqual(expect.arrayContaining(["Victory for the town", "Night 1", "Fay"]));
    // The scene, the medallion and the logo; six portraits; and two pictures for each chapter.
    expect(images).toBe(3 + 6 + 4);
    await shot(page, "recap");

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      tap(page, "Save picture"),
    ]);
    expect(download.suggestedFilename()).toMatch(/^parlour-mafia-[\d-]+\.png$/);
    const png = readFileSync(await download.path());
    expect([`${png.subarray(1, 4)}`, png.readUInt32BE(16)]).toEqual(["PNG", 1080]);

    await tap(page, "Copy text");
    await told(page, "The text is copied");
    const text = await page.getByLabel("The recap as text").inputValue();
    expect(text).toContain(`Night 1: ${victim.me.name} was killed`);

    await tap(page, "Close");
    await tap(page, "Full standings");
    await page.getByRole("radio", { name: "Past games" }).check();
    await page.locator("button.past-game").click();
    await tap(page, "Share the recap");
    await pictureOn(page).waitFor();
    expect(await page.getByLabel("The recap as text").inputValue()).toContain("Day 1:");
    await shot(page, "recap-past");

    await page.setContent("<textarea></textarea>");
    await page.locator("textarea").press("ControlOrMeta+V");
    await eventually(() => page.locator("textarea").inputValue()).toBe(text);
  });

  test("draws the seats' numbers, at a table that speaks by number", async () => {
    const { host, step, holding } = await openTable(parlour.server.url, "classic");
    await host.setSettings({ seatNumbers: true });
    await host.start();
    const [[mafia], [victim, voter]] = await Promise.all(["mafia", "townsperson"].map(holding));
    const page = await parlour.phone();
    await page.addInitScript(watchDrawing);
    await parlour.join(host.code, "Gus", page);
    await step();
    await step([mafia, "kill", victim]);
    await step();
    await step([voter, "vote", mafia]);
    await tap(page, "Share the recap");
    await pictureOn(page).waitFor();
    expect(await page.evaluate("drawn.words")).toEqual(expect.arrayContaining([..."123456"]));
    await shot(page, "recap-numbers");
  });

  test("holds forty players with hard names, within an iPhone's canvas", async () => {
    const names = Array.from({ length: 40 }, (_, seat) => HARD_NAMES[seat] ?? `玩家 ${seat}`);
    const page = await parlour.phone({ locale: "zh-CN" });
    await page.addInitScript(watchDrawing);
    await page.goto(parlour.link());
    await choose(page, playedOut("village", names, "recap"));
    await tap(page, "分享战报");
    const area = await pictureOn(page).evaluate(async (image) => {
      await image.decode();
      return image.naturalWidth * image.naturalHeight;
    });
    expect(area).toBeLessThan(4096 * 4096);
    const { words, spills } = await page.evaluate("drawn");
    expect(spills).toEqual([]);
    const squeezed = (text) => text.replace(/\s/g, "");
    for (const name of names) expect(squeezed(words.join(""))).toContain(squeezed(name));
    await shot(page, "recap-forty");
  });
});

describeInBrowser("the recap, on one device", () => {
  const site = useSite();

  test("is made offline, and goes to the share sheet and the clipboard", async () => {
    const page = await site.offline();
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate(watchDrawing);
    await page.evaluate(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files }) => {
        window.shared = files[0].type;
      };
    });
    await choose(page, playedOut("reversal", ["Ann", "Ben", "Cat", "Dev"], "recap"));
    await tap(page, "Share the recap");
    await tap(page, "Share the picture");
    await eventually(() => page.evaluate("window.shared")).toBe("image/png");
    // The scene, the medallion and the logo; the referee; and the truth's four cards.
    expect(await page.evaluate("drawn.images")).toBe(3 + 1 + 4);
    await shot(page, "recap-share");
    await tap(page, "Copy text");
    await eventually(() => page.evaluate("navigator.clipboard.readText()")).toMatch(
      /^🏆 The \w+ win/,
    );
  });
});
