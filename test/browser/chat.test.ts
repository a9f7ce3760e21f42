import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useGuests } from "./guests.ts";
import { back } from "./hands.ts";
import { describeInBrowser, eventually, SIZES, see, shot, tap, useParlour } from "./harness.ts";
import { heading, seatTable, tapName, UNHURRIED } from "./mafia-table.ts";

const box = (page: Page) => page.getByLabel("Message");
const channel = (page: Page) => page.locator(".chat label", { has: page.locator(":checked") });

describeInBrowser("the chat", () => {
  const parlour = useParlour({ pace: UNHURRIED });
  const guests = useGuests(parlour);

  /** The first night, with one seat's chat open. */
  async function atNight(seat: number, letters = "MMTTTTT") {
    const table = await seatTable(parlour, letters);
    await table.host.setSettings({ remote: true });
    await table.advance();
    const page = await table.open(seat, { viewport: SIZES.phone });
    await page.locator(".ticker").click();
    await page.getByRole("log").waitFor();
    return { ...table, page };
  }

  test("stays on Whispers at dawn, closed, where it can still be read", async () => {
    const { page, host, seats, advance, endBeats } = await atNight(0);
    await seats[1].say("mafia", "the baker");
    await box(page).fill("and tomorrow");
    await shot(page, "chat-whispers");
    await advance();
    await endBeats();
    await heading(page, "Time to talk");
    expect(await box(page).count()).toBe(0);
    await page.keyboard.type(" we take Cat");
    await page.keyboard.press("Enter");
    expect(await channel(page).innerText()).toBe("Whispers");
    expect(await page.getByRole("log").innerText()).toContain("the baker");
    await shot(page, "chat-closed");

    await tap(page, "Write to Table");
    expect(await box(page).inputValue()).toBe("");
    await box(page).fill("Good morning");
    await tap(page, "Send");
    await eventually(() => host.chat.map(({ text }) => text)).toEqual(["Good morning"]);
    await page.reload();
    await page.locator(".ticker").click();
    await page.getByLabel("Whispers").check();
    await see(page, "the baker");
  });

  test("follows neither a death nor the end of the game to another channel", async () => {
    const { page, host, advance, endBeats } = await atNight(0, "MMTTTTTTT");
    await box(page).fill("for my partner");
    await host.play({ type: "remove", target: 0 });
    await endBeats();
    await see(page, "Mute your call");
    expect(await box(page).count()).toBe(0);
    await tap(page, "Write to Ghosts");
    expect(await box(page).inputValue()).toBe("");
    await box(page).fill("for the dead");
    await host.play({ type: "remove", target: 1 });
    while (!host.view.result) await advance();
    await endBeats();
    await see(page, "Victory for the town");
    expect([await channel(page).innerText(), await box(page).count()]).toEqual(["Ghosts", 0]);
    await tap(page, "Write to Table");
    expect(await box(page).inputValue()).toBe("");
  });

  test("leaves the game in sight and in reach on a phone, and closes on Back", async () => {
    const { page, seats } = await atNight(0);
    for (const line of ["Who is it to be?", "Cat talks too much", "Or Dev, who saw me blink"])
      await seats[1].say("mafia", line);
    const chat = await page.locator("dialog.chat").boundingBox();
    const title = await page.getByRole("heading", { level: 1 }).boundingBox();
    expect(title.y).toBeGreaterThanOrEqual(chat.y + chat.height);
    await shot(page, "chat-above");
    for (const [size, target] of [
      [SIZES.phone, 2],
      [SIZES.small, 6],
    ] as const) {
      await page.setViewportSize(size);
      await tapName(page, target);
      await eventually(() => seats[1].view.players[0].pick).toBe(target);
    }
    await back(page);
    await page.getByRole("log").waitFor({ state: "detached" });
    await page.locator(".ticker").waitFor();
  });

  test("gives a latecomer somewhere to write", async () => {
    const { host } = await seatTable(parlour, "MTTTT");
    await host.setSettings({ remote: true });
    const [other] = await guests.join(host.code, ["Yan"]);
    const page = await parlour.join(host.code, "Zoe");
    await page.locator(".ticker").waitFor();
    await other.say("spectators", "Who do you think?");
    await tap(page, /1 unread/);
    await see(page, "Only people who are watching");
    await box(page).fill("Ann, surely");
    await tap(page, "Send");
    await eventually(() => other.chat.at(-1).text).toBe("Ann, surely");
    await shot(page, "chat-watchers");
  });
});
