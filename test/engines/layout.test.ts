// Chromium 87 has the features below by MDN's data, and lays them out wrongly all the same.
import { afterAll, beforeAll, expect, test } from "vitest";
import { seatTable, UNHURRIED } from "../browser/mafia-table.ts";
import { describeWith } from "../support/needs.ts";
import { type Server, startServer } from "../support/server.ts";
import { chromium87 } from "./chromium-87.ts";
import { openTab, PHONE, type Tab } from "./tab.ts";

describeWith(chromium87.needs, chromium87.isThere, "a phone with Chromium 87", () => {
  let server: Server;
  let phone: Tab;
  beforeAll(async () => {
    server = await startServer({ web: true, pace: UNHURRIED });
    phone = await openTab(chromium87);
  }, 300_000);
  afterAll(() => Promise.all([server?.stop(), phone?.close()]));

  async function boxesOf(selector: string): Promise<DOMRect[]> {
    await phone.read(selector);
    return phone.run(
      (all) => [...document.querySelectorAll(all)].map((e) => e.getBoundingClientRect().toJSON()),
      selector,
    );
  }

  test("shows the whole of an open card, and twelve names in two columns", async () => {
    const table = await seatTable({ server }, "MMDHTTTTTTTT");
    const place = { code: table.host.code, token: table.seats[4].token, at: Date.now() };
    await phone.open(server.port, "", PHONE);
    await phone.run(
      (saved) => localStorage.setItem("parlour.places.v1", saved),
      JSON.stringify([{ ...place, asScreen: false }]),
    );
    await phone.open(server.port, place.code, { width: 320, height: 568 });
    const isFootOnTop = await phone.holding(".held-back", async () => {
      const [{ bottom }] = await boxesOf(".held-face");
      return phone.run((y) => !!document.elementFromPoint(160, y).closest(".held"), bottom - 4);
    });
    expect.soft(isFootOnTop, "the foot of the card").toBe(true);

    await table.advance();
    await table.endBeats();
    const names = await boxesOf(".picker-name");
    expect(new Set(names.map(({ left }) => left)).size).toBe(2);
  });

  test("sets a choice straight under its question", async () => {
    await phone.open(server.port, "", PHONE);
    await phone.tap('[data-preset="classic"]');
    await phone.fill("dialog input, main input", "Ann");
    await phone.tap("button", "Open the room");
    await phone.tap(".lobby-tools button", "Set up");
    const [legend, choice] = await boxesOf("dialog legend, dialog .choice");
    expect(choice.top - legend.bottom).toBeLessThan(8);
  });
});
