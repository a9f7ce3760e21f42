// What phones' browsers do that Chromium does not, each played by a small stand-in.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { closeSheet, menu, useGuests } from "./guests.ts";
import {
  describeInBrowser,
  eventually,
  SIZES,
  see,
  shot,
  tap,
  told,
  useParlour,
} from "./harness.ts";
import { seatTable, tapName, UNHURRIED } from "./mafia-table.ts";
import { standInSpeech } from "./speech.ts";

const SAFARI_26 =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 " +
  "(KHTML, like Gecko) Version/26.1 Mobile/15E148 Safari/604.1";

const running = (script: string) => ({ prepare: (page: Page) => page.addInitScript(script) });

function hide(page: Page, isHidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

describeInBrowser("other people's phones", () => {
  const parlour = useParlour({ pace: UNHURRIED });
  const guests = useGuests(parlour);

  test("a hidden tab calls every role alike, and rings for one who asked", async () => {
    const { open, advance, act } = await seatTable(parlour, "MTTTT");
    const pages = [];
    for (const seat of [0, 1, 2]) pages.push(await open(seat, { prepare: standInSpeech }));
    const titles = () => Promise.all(pages.map((page) => page.title()));
    const sounds = () => Promise.all(pages.map((page) => page.evaluate("heard.sounds")));
    const [calm, called] = ["Parlour", "● Your turn · Parlour"];
    for (const page of pages.slice(0, 2)) {
      await tap(page, "Voice and sound: off");
      await page.getByLabel("Ring when the game waits for me").check();
      await shot(page, "chime-switch");
      await closeSheet(page);
    }
    const [bell] = await sounds();
    expect(await titles()).toEqual([calm, calm, calm]);
    for (const page of pages) await hide(page, true);
    await eventually(titles).toEqual([called, called, called]);
    for (const seat of [0, 1, 2]) await act(seat, "ready");
    await eventually(titles).toEqual([calm, calm, calm]);

    await advance();
    await eventually(titles).toEqual([called, called, called]);
    expect(bell).toBeGreaterThan(0);
    expect(await sounds()).toEqual([2 * bell, 2 * bell, 0]);
    for (const page of pages.slice(0, 2)) {
      await hide(page, false);
      await eventually(() => page.title()).toBe(calm);
      await tapName(page, 4);
      await hide(page, true);
    }
    expect(await titles()).toEqual([calm, calm, called]);
  });

  test("a wake lock that was refused is asked for at the next tap, and once", async () => {
    const { open } = await seatTable(parlour, "MTTTT");
    const refusingAtFirst = `
      window.locks = { asked: 0, held: 0 };
      navigator.wakeLock = {
        async request() {
          if (locks.asked++ === 0) throw new DOMException("", "NotAllowedError");
          locks.held++;
          return { released: false, release() {} };
        },
      };`;
    const page = await open(0, running(refusingAtFirst));
    await eventually(() => page.evaluate("locks")).toEqual({ asked: 1, held: 0 });
    await tap(page, "Menu");
    await tap(page, "Close");
    expect(await page.evaluate("locks")).toEqual({ asked: 2, held: 1 });
  });

  test("the narrator is heard past an iPhone's silent switch, only while it is on", async () => {
    const { open } = await seatTable(parlour, "MTTTT");
    const page = await open(0, running(`navigator.audioSession = { type: "auto" }`));
    const type = () => page.evaluate("navigator.audioSession.type");
    await tap(page, "Voice and sound: off");
    expect(await type()).toBe("auto");
    await page.getByLabel("Play on this device").check();
    expect(await type()).toBe("playback");
    await page.getByLabel("Play on this device").uncheck();
    expect(await type()).toBe("auto");
  });

  test("where a download does nothing, a game or the standings can be shared or copied", async () => {
    const { host, open, endBeats, advance } = await seatTable(parlour, "MTTTT");
    await advance();
    await host.play({ type: "remove", target: 0 });
    await endBeats();
    const builtIn = `
      HTMLAnchorElement.prototype.click = () => {};
      navigator.canShare = (data) => !data.files;
      navigator.share = async (data) => (window.sent = data.text);
      addEventListener("copy", ({ target }) => (window.sent = target.value));`;
    const page = await open(1, { viewport: SIZES.phone, ...running(builtIn) });
    await tap(page, "Save this game");
    await see(page, "No file?");
    await shot(page, "save-offer");
    await tap(page, /No file/);
    await tap(page, "Share");
    await shot(page, "save-otherwise");
    expect(JSON.parse(await page.evaluate("sent"))).toEqual(await host.record());
    await closeSheet(page);

    await tap(page, "Full standings");
    await tap(page, /CSV/);
    await shot(page, "save-csv");
    await tap(page, /No file/);
    await tap(page, "Copy the text");
    await told(page, "The text is copied");
    expect(await page.evaluate("sent")).toMatch(/Ben,1,1/);
  });

  test("a guest can save the last game after the host has moved on", async () => {
    const { host, open, endBeats, advance } = await seatTable(parlour, "MTTTT");
    await advance();
    await host.play({ type: "remove", target: 0 });
    await endBeats();
    const record = await host.record();
    const page = await open(1, { viewport: SIZES.phone });
    async function saved() {
      const download = page.waitForEvent("download");
      await tap(page, "Save this game");
      const chunks = await (await (await download).createReadStream()).toArray();
      await closeSheet(page);
      return JSON.parse(Buffer.concat(chunks).toString());
    }
    await host.abandon();
    await see(page, "Last game");
    await shot(page, "last-game-lobby");
    await tap(page, "Last game");
    await page.locator("dialog.opened-game").waitFor();
    expect(await saved()).toEqual(record);
    await host.start();
    await page.locator(".held-back").waitFor();
    await menu(page, /Last game/);
    await page.locator("dialog.opened-game").waitFor();
    expect(await saved()).toEqual(record);
  });

  test("Safari 26 on a bare address is told what helps when its socket fails", async () => {
    const { host } = await seatTable(parlour, "MTTTT");
    const noSocket = `window.WebSocket = class {
      constructor() { setTimeout(() => this.onerror()); }
      close() {}
    };`;
    const tries = [`http://127.0.0.1:${parlour.server.port}/`, parlour.link()].map(async (url) => {
      const page = await parlour.phone({ userAgent: SAFARI_26 });
      await page.addInitScript(noSocket);
      await page.goto(`${url}${host.code}#screen`);
      await see(page, /cannot/);
      return page;
    });
    const [bare, named] = await Promise.all(tries);
    const advice = await bare.getByRole("alert").innerText();
    expect(advice).toContain("Chrome or Firefox");
    expect(advice).toContain(`http://laptop.local:${parlour.server.port}/${host.code}`);
    expect(await named.getByRole("alert").innerText()).not.toContain("Safari");
    await shot(bare, "safari-advice");
  });

  test("a pasted column is one name a line, wherever names are listed", async () => {
    const { page } = await parlour.host("classic", "Nora");
    const nora = await guests.behind(page);
    const names = () =>
      nora.room.members
        .map(({ name }) => name)
        .slice(1)
        .sort();
    await page.evaluate(() => {
      addEventListener("copy", (event) => {
        event.clipboardData.setData("text/plain", "Ada Lee\r\nBo\r\n\r\n");
        event.preventDefault();
      });
      document.execCommand("copy");
    });
    await tap(page, "Add player");
    await page.getByLabel("Their name").press("ControlOrMeta+v");
    await page.keyboard.press("Enter");
    await eventually(names).toEqual(["Ada Lee", "Bo"]);

    await nora.setNarrator(nora.me.id);
    await tap(page, "Add names");
    await page.getByLabel("Add a name").focus();
    await page.keyboard.insertText("Cy\tDi\nEd; Flo");
    await page.keyboard.press("Enter");
    await eventually(names).toEqual(["Ada Lee", "Bo", "Cy", "Di", "Ed", "Flo"]);
  });
});
