// Names that could be misread: those that run from right to left, and those that are words.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { createBot } from "../../src/index.ts";
import { useGuests } from "./guests.ts";
import { describeInBrowser, see, shot, useParlour } from "./harness.ts";
import { expectOnStrip } from "./mafia-night.ts";
import { heading, NAMES, seatTable, tapName, UNHURRIED } from "./mafia-table.ts";

const HEBREW = "נועה תמר אבי דנה יוסי רות".split(" ");

/** Keeps every line in which a Hebrew name could turn the words or numbers beside it about. */
function watchForTurnedLines(page: Page): Promise<void> {
  return page.evaluate(() => {
    const turned = new Set();
    const bare = (text) => text.replace(/\u2068[^\u2068\u2069]*\u2069/g, "");
    const standsApart = (element) => {
      const { display, unicodeBidi } = getComputedStyle(element);
      return display !== "inline" || /isolate|plaintext/.test(unicodeBidi);
    };
    function look() {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        const { data, parentElement } = walker.currentNode as Text;
        if (!/[א-ת]/.test(data)) continue;
        let box = parentElement;
        while (!standsApart(box)) box = box.parentElement;
        const own = [...box.childNodes]
          .filter((node) => node instanceof Text || (node instanceof Element && !standsApart(node)))
          .map(({ textContent }) => textContent)
          .join("");
        const isTurning = /[א-ת]/.test(bare(data)) || getComputedStyle(box).direction === "rtl";
        if (isTurning && /[a-z\d]|[א-ת][^א-ת]+[א-ת]/i.test(own.replace(/[\u2068\u2069]/g, "")))
          turned.add(`${box.className || box.tagName}: ${own}`);
      }
    }
    Object.assign(window, { turned });
    new MutationObserver(look).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    look();
  });
}

const turnedOn = (page: Page) => page.evaluate<string[]>("[...turned]");

/** Plays as bots would, one move at a time, and cuts every beat short. */
async function playOut(host, seats, level): Promise<void> {
  const bots = seats.map((_, at) => createBot({ level, seed: `name ${at}` }));
  while (!host.view.result) {
    let hasMoved = false;
    for (const [at, seat] of seats.entries()) {
      // Its view is fresh once a command of its own has been answered.
      await seat.standings();
      const move = !seat.view.result && bots[at](seat.view);
      if (move) await seat.play(move);
      hasMoved ||= Boolean(move);
    }
    await host.standings();
    if (!hasMoved && !host.view.result) await host.play({ type: "advance" });
    while (host.room.beats.some(({ endsAt }) => endsAt > host.now())) await host.carryOn();
  }
}

describeInBrowser("names", () => {
  const parlour = useParlour({ pace: UNHURRIED });
  const guests = useGuests(parlour);

  test("in Hebrew turn no line of Mafia about", async () => {
    const rules = { nominations: "three", defence: true, ending: "wipeout" };
    const table = await seatTable(parlour, "MDHTTT", rules, HEBREW);
    await table.host.setSettings({ remote: true });
    const pages = [await table.open(1), await parlour.show(table.host.code)];
    for (const page of pages) await watchForTurnedLines(page);
    await table.advance();
    await table.seats[0].play({ seat: 0, type: "kill", target: 5 });
    await table.advance();
    await table.endBeats();
    await table.seats[2].play({ seat: 2, type: "accuse", target: 3, text: "Too quiet, 2 nights" });
    await table.seats[3].play({ seat: 3, type: "report", target: 2, side: "mafia" });
    await see(pages[0], "Too quiet");
    await shot(pages[0], "names-hebrew-talk");
    await playOut(table.host, table.seats, "sharp");
    await see(pages[0], "What really happened");
    await shot(pages[0], "names-hebrew-story");
    for (const page of pages) expect.soft(await turnedOn(page)).toEqual([]);
  });

  test("in Hebrew turn no line of Reversal about", async () => {
    const { page, code } = await parlour.host("reversal", HEBREW[0]);
    const host = await guests.behind(page);
    const seats = [host, ...(await guests.join(code, HEBREW.slice(1, 4)))];
    const pages = [page, await parlour.show(code)];
    for (const each of pages) await watchForTurnedLines(each);
    await host.start();
    await playOut(host, seats, "random");
    await see(page, "Play again");
    for (const each of pages) expect.soft(await turnedOn(each)).toEqual([]);
  });

  test("a player called Nobody is neither a pass nor a quiet night", async () => {
    const names = [...NAMES.slice(0, 4), "Nobody", "You", "Gus"];
    const table = await seatTable(parlour, "MTTTTTT", { reveal: "none", prey: "anyone" }, names);
    await table.advance();
    const ann = await table.open(0);
    expect(await ann.getByRole("button", { name: "Nobody", exact: true }).count()).toBe(1);
    await shot(ann, "names-nobody-night");
    await tapName(ann, 4);
    await expectOnStrip(ann, "You chose Player “Nobody”.");
    await table.advance();
    await heading(ann, "Player “Nobody” did not wake up");
    await shot(ann, "names-nobody-dawn");
  });
});
