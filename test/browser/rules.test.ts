import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { joinRoom } from "../../src/client/index.ts";
import { resolveRules } from "../../src/games/rules.ts";
import { readRulesFile } from "../../src/rules-file/read.ts";
import { linkTo } from "../../src/web/rules/link.ts";
import {
  deal,
  describeInBrowser,
  eventually,
  expectAccessible,
  inRoom,
  see,
  shot,
  tap,
  useParlour,
} from "./harness.ts";

const unfold = (page, title) => page.locator("summary", { hasText: title }).click();

async function openEditor(page) {
  await page.getByRole("button", { name: "Rules", exact: true }).click();
  await tap(page, /house rules/i);
  await see(page, "Start from this game");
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
    await page.getByLabel("Start from this game").selectOption("Midnight Crew");
    await page.getByRole("radio", { name: "Cards" }).check();
    await tap(page, "Midnight Crew: By table size");
    await page.getByLabel("From this many players, row 2").fill("12");
    await tap(page, "Remove row 5");
    await shot(page, "rules-by-size");
    await tap(page, "Done");
    await tap(page, "John Egbert: one more");
    await page.getByRole("radio", { name: "Other rules" }).check();
    await shot(page, "rules-editor");
    await unfold(page, "Powers");
    await page.getByLabel("John Egbert may protect themself").uncheck();
    await unfold(page, "The night");
    await tap(page, "Call John Egbert earlier");
    await shot(page, "rules-editor-night");
    await unfold(page, "The end");
    await page.getByLabel("When one of the others is left").check();
    await shot(page, "rules-editor-end");
    await unfold(page, "Names and story");
    await page.getByLabel(/Your name for .*John Egbert/).fill(" <b>Jade</b> ");
    await page.getByLabel("Your name for the place").fill("Skaia");
    await shot(page, "rules-editor-names");
    await unfold(page, "The day");
    await unfold(page, "The vote");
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
    await see(guest, "<b>Jade</b>: Each night, protect one player other than yourself");
    await shot(guest, "rules-tonight");
    await guest.keyboard.press("Escape");

    await deal(page);
    await guest.locator(".held-back").waitFor();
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
    await tap(page, "Delete 周五");
    await see(page, "Delete “周五”?");
    await tap(page, "Cancel");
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
    await see(friend, /^(Balanced|Favours the \w+)$/);
  });

  test("a custom is asked about only where it matters to the deck", async (t) => {
    const { page, code } = await p.host("simple-werewolf");
    const room = await witness(code, t.onTestFinished);
    await openEditor(page);
    await unfold(page, "Powers");
    await unfold(page, "The day");
    await see(page, "A Guard may protect themself");
    expect(await page.getByText(/potion|The election comes/i).count()).toBe(0);
    await page.getByLabel("Yes, with two votes").check();
    await page.getByLabel("Before the night’s dead are named").check();

    await page.getByRole("radio", { name: "Cards" }).check();
    await tap(page, "Witch");
    await page.getByRole("radio", { name: "Other rules" }).check();
    await unfold(page, "Powers");
    await page.getByLabel("Only one", { exact: true }).check();
    await shot(page, "rules-editor-powers");
    await tap(page, "Use these rules");
    const customs = { captain: "double", election: "before-dawn", potions: "one" };
    const meant = resolveRules({ extends: "simple-werewolf", roles: { witch: 1 }, ...customs });
    await eventually(() => room.room.rules).toEqual(meant.rules);
  });

  test("house rules are not replaced without a question", async (t) => {
    const { page, code } = await p.host("classic");
    const room = await witness(code, t.onTestFinished);
    await tap(page, "Cards");
    await tap(page, "Hunter");
    await page.getByRole("radio", { name: "Other rules" }).check();
    await page.getByLabel("Start from this game").selectOption("Jinro");
    await see(page, "Replace your house rules?");
    await tap(page, "Cancel");
    expect(await page.getByLabel("Start from this game").inputValue()).toBe("Classic Mafia");
    await tap(page, "Use these rules");
    await eventually(() => room.room.rules.roles.hunter).toBe(1);

    await tap(page, "Set up");
    await tap(page, "Change the game");
    await page.locator('[data-preset="classic"]').click();
    await see(page, "Replace your house rules?");
    await tap(page, "Replace them");
    await eventually(() => room.room.rules).toEqual(resolveRules("classic").rules);
  });

  test("a link to rules that no table can play says why, and offers no room", async () => {
    const page = await p.phone();
    await page.goto(linkTo(resolveRules({ mafia: "5/4" }).rules, p.link()));
    await see(page, "No table can play these rules.");
    expect(await page.getByRole("button", { name: /Host a game with|Keep in/ }).count()).toBe(0);
  });
});
