import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { joinRoom } from "../../src/client/index.ts";
import { resolveRules } from "../../src/games/rules.ts";
import { readRulesFile } from "../../src/rules-file/read.ts";
import {
  deal,
  describeInBrowser,
  expectAccessible,
  inRoom,
  SIZES,
  see,
  shot,
  tap,
  useParlour,
} from "./harness.ts";

const unfold = (page, title) => page.locator("summary", { hasText: title }).click();

async function openEditor(page) {
  await page.getByRole("button", { name: "Rules", exact: true }).click();
  await tap(page, /house rules/i);
  await see(page, "Start from a preset");
}

describeInBrowser("house rules", () => {
  const p = useParlour({ pace: 0.1 });

  /** A program in the room, to see the rules as the server has them. */
  async function witness(code, onTestFinished, name = undefined) {
    const connection = await joinRoom(p.server.url, code, { name });
    onTestFinished(() => connection.close());
    return connection;
  }

  test("the host sets every kind of switch, and a guest reads them", async (t) => {
    const { page, code } = await p.host("classic");
    const room = await witness(code, t.onTestFinished);
    const guest = await p.join(code, "Ben");
    await openEditor(page);
    await page.getByLabel("Start from a preset").selectOption("Midnight Crew");
    await page.getByLabel("From this many players, row 2").fill("12");
    await tap(page, "Remove row 5");
    await tap(page, "Healers: one more");
    await shot(page, "rules-editor");
    await unfold(page, "The night");
    await tap(page, "Call Healer earlier");
    await page.getByLabel("A healer may protect themself").uncheck();
    await shot(page, "rules-editor-night");
    await unfold(page, "The end");
    await page.getByLabel("When one of the town is left").check();
    await shot(page, "rules-editor-end");
    await unfold(page, "Names and story");
    await page.getByLabel("Your name for a healer").fill(" <b>Jade</b> ");
    await page.getByLabel("Your name for the place").fill("Skaia");
    await shot(page, "rules-editor-names");
    await unfold(page, "The day");
    await expectAccessible(page);
    await tap(page, "Use these rules");

    await see(guest, "House rules, based on Midnight Crew");
    const meant = resolveRules({
      extends: "midnight-crew",
      mafia: { 7: 2, 12: 3, 20: 4, 25: 5 },
      roles: { healer: 2 },
      nightOrder: ["mafia", "healer", "detective"],
      selfHeal: false,
      ending: "down-to-one",
      names: { healer: "<b>Jade</b>", place: "Skaia" },
    });
    await expect.poll(() => room.room.rules, { timeout: 60_000 }).toEqual(meant.rules);
    await tap(guest, "Rules");
    await see(guest, "<b>Jade</b> protects one player from the attack: never themself");
    await shot(guest, "rules-tonight");
    await guest.keyboard.press("Escape");

    await deal(page);
    await tap(guest, "Menu");
    await tap(guest, /rules/i);
    await see(guest, "It all takes place in Skaia.");
  });

  test("rules are loaded, kept, saved and shared", async (t) => {
    const { page } = await p.host("classic");
    await openEditor(page);
    await unfold(page, "Keep, share or load");
    const load = (buffer) =>
      page.locator("[type=file]").setInputFiles({ name: "x.txt", mimeType: "text/plain", buffer });
    await load(Buffer.from("tie: lot\nself hael: no"));
    await see(page, /Line 2: .* Did you mean "selfHeal"/);
    const file = "\uFEFFExtends: Reversal\r\nname: 周五\r\nred: empty zone\r\n";
    await load(Buffer.from(file, "utf16le"));
    await see(page, "The red card can be played");
    const { rules } = resolveRules({ extends: "reversal", name: "周五", red: "empty-zone" });

    const downloading = page.waitForEvent("download");
    await tap(page, "Save to a file");
    expect(readRulesFile(readFileSync(await (await downloading).path()))).toEqual(rules);
    await tap(page, "Keep in this browser");
    await tap(page, "Copy the link");
    await see(page, "The link is copied.");
    await shot(page, "rules-shelf");
    const link = await page.getByLabel("A link to these rules").inputValue();

    await page.reload();
    await openEditor(page);
    await unfold(page, "Keep, share or load");
    await tap(page, /^周五/);
    await page.keyboard.press("Escape");
    await see(page, "Use the rules that you changed?");
    await tap(page, "Use these rules");
    await page.getByRole("heading", { name: "周五" }).waitFor();

    const friend = await p.phone();
    await friend.goto(link.slice(0, -6));
    await see(friend, /damaged/);
    await friend.goto(link);
    await see(friend, /only while the truth zone is empty/);
    await shot(friend, "rules-shared");
    await tap(friend, "Host a game with them");
    await friend.getByLabel("Your name").fill("Cat");
    await tap(friend, "Open the room");
    await inRoom(friend);
    const room = await witness(new URL(friend.url()).pathname.slice(1), t.onTestFinished);
    expect(room.room.rules).toEqual(rules);
    await see(friend, /Sharp bots \d+%/);
  });

  test("a lopsided deck is mended in one tap, at no cost to a guest", async (t) => {
    const { page, code } = await p.host("mafia-vs-mob", null);
    const guest = await p.phone();
    const fetched = [];
    guest.context().on("request", (request) => fetched.push(request.url()));
    await p.join(code, "Ben", guest);
    for (let count = 2; count <= 12; count++) await witness(code, t.onTestFinished, `P${count}`);

    await see(page, "Wins for the Mob, with 12 players");
    await see(page, "Blind odds 6%");
    await see(page, "Lopsided: this deck favours the Mafia.");
    await see(page, /Sharp bots [<>]?\d+%/);
    await shot(page, "odds-lobby");
    // On a phone too it must be seen before the button that deals.
    await page.setViewportSize(SIZES.phone);
    const top = async (selector) => (await page.locator(selector).boundingBox()).y;
    expect(await top(".odds-warning")).toBeLessThan(await top(".lobby-players"));
    await page.setViewportSize(SIZES.television);
    await tap(page, /Blind odds/);
    await see(page, /\d+ games?: likely/);
    expect(await page.locator(".odds-bars li").allTextContents()).toContain("77 players: 67%");
    await expectAccessible(page);
    await shot(page, "odds-in-full");
    await page.keyboard.press("Escape");

    await tap(page, "Make it fair: begin with a day");
    await see(guest, "House rules, based on Mafia vs. Mob");
    await page.getByText("Lopsided:").waitFor({ state: "detached" });
    expect(fetched.length).toBeGreaterThan(1);
    expect(fetched.filter((url) => /odds/i.test(url))).toEqual([]);
  });
});
