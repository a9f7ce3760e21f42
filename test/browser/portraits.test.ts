import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { setUp, useSite } from "./device-site.ts";
import { describeInBrowser, shot, tap, useBrowser } from "./harness.ts";

const FOLDER = new URL("../../src/web/art/roles/", import.meta.url);

/** The light that a drawing gives off, from 0 for black to 1 for white. It runs in the page. */
async function lightOf(svg: string): Promise<number> {
  const side = 100;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(side, side).getContext("2d");
  canvas.drawImage(image, 0, 0, side, side);
  const weights = [0.2126, 0.7152, 0.0722, 0];
  const light = canvas
    .getImageData(0, 0, side, side)
    .data.reduce((sum, value, at) => sum + weights[at % 4] * (value / 255) ** 2.2, 0);
  return light / side ** 2;
}

describeInBrowser("the portraits", () => {
  const devices = useBrowser();

  test("are equally bright, so that a phone's glow tells no role", async () => {
    const page = await devices.phone();
    const lights = new Map<string, number>();
    for (const file of readdirSync(FOLDER, { recursive: true, encoding: "utf8" })) {
      if (!file.endsWith(".svg")) continue;
      lights.set(file, await page.evaluate(lightOf, readFileSync(new URL(file, FOLDER), "utf8")));
    }
    const mean = [...lights.values()].reduce((sum, light) => sum + light) / lights.size;
    const strays = [...lights]
      .map(([file, light]) => ({ file, brightness: light / mean }))
      .filter(({ brightness }) => Math.abs(brightness - 1) > 0.08);
    expect(strays, "to mend one, resize the gold disc behind the sitter").toEqual([]);
  });
});

describeInBrowser("the one-device site", () => {
  const site = useSite();

  test("shows a card's portrait offline", async () => {
    const page = await site.offline();
    await setUp(page, "classic", "Pass it round", [
      "Ann",
      "Ben",
      "Cat",
      "Dev",
      "Eve",
      "Flo",
      "Gus",
    ]);
    await tap(page, "I am Ann");
    await page.locator(".held-back").focus();
    await page.keyboard.down("Space");
    const portrait = page.getByRole("region", { name: "Your card" }).locator("img.art").first();
    // The silhouette stands in until the portrait has been read from the cache.
    await portrait.and(page.locator(':not([src*="silhouette"])')).waitFor();
    const drawing = decodeURIComponent(await portrait.getAttribute("src"));
    await shot(page, "device-portrait");
    const classic = new URL("classic/", FOLDER);
    const drawings = readdirSync(classic).map((file) =>
      readFileSync(new URL(file, classic), "utf8"),
    );
    expect(drawings).toContain(drawing.replace("data:image/svg+xml,", ""));
  });
});
