import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { proxyTo } from "../server/proxy.ts";
import { closeSheet, menu, useGuests } from "./guests.ts";
import {
  deal,
  describeInBrowser,
  eventually,
  HOST_NAME,
  SIZES,
  see,
  shot,
  tap,
  told,
  useParlour,
} from "./harness.ts";

async function say(page: Page, words: string): Promise<void> {
  await page.locator(".ticker").click();
  await page.getByLabel("Message").fill(words);
  await tap(page, "Send");
  await page.getByRole("log").getByText(words).waitFor();
  await closeSheet(page);
}

/** All that the chat will show this page, in every channel that it offers. */
async function readChat(page: Page): Promise<string> {
  await page.locator(".ticker").click();
  const log = page.getByRole("log");
  const read = [await log.innerText()];
  for (const channel of await page.getByRole("dialog").getByRole("radio").all()) {
    await channel.check();
    read.push(await log.innerText());
  }
  await closeSheet(page);
  return read.join("\n");
}

describeInBrowser("remote play", () => {
  const publicUrl = "https://tunnel.example.org/games";
  const parlour = useParlour({ pace: 0.05, args: ["--public-url", publicUrl] });
  const guests = useGuests(parlour);

  test("a host on localhost invites to the public address, and a friend comes by proxy", async () => {
    const host = await parlour.phone();
    await host.goto(`http://localhost:${parlour.server.port}/`);
    await tap(host, "Classic Mafia");
    await host.getByLabel("Your name").fill("Ann");
    await tap(host, "Open the room");
    await tap(host, /invite someone/);
    const code = host.url().slice(-5);
    await eventually(() => host.getByLabel("The room’s link").inputValue()).toBe(
      `${publicUrl}/${code}`,
    );
    await closeSheet(host);

    const proxy = await proxyTo([parlour.server], { path: "/games" });
    const friend = await parlour.phone();
    await friend.goto(`${proxy.url.replace("127.0.0.1", HOST_NAME)}/${code}`);
    await friend.getByLabel("Your name").fill("Ben");
    await tap(friend, "Join");
    await see(friend, "You’re in, Ben");
    await deal(host);
    await friend.reload();
    await friend.locator(".held-back").waitFor();
  });

  test("six friends play a whole game by chat, and each channel keeps its secrets", async () => {
    const { page: host, code } = await parlour.host("classic");
    expect(await host.locator(".ticker").count()).toBe(0);
    await menu(host, "Set up");
    await host.getByLabel("Remote").click();
    await closeSheet(host);
    const pages = [host];
    for (const name of ["Ben", "Cat", "Dev", "Eve", "Flo"])
      pages.push(await parlour.join(code, name));
    const members = await Promise.all(pages.map(guests.behind));
    await members[0].setRules({ mafia: 1, roles: { detective: 0, healer: 0 }, ghosts: "exclaim" });

    await say(pages[1], "<b>Evening</b>, all");
    await see(host, "Ben: <b>Evening</b>, all");
    await see(host, "1 unread");
    await shot(host, "chat-lobby");
    for (const page of pages) await readChat(page);
    await deal(host);
    for (const page of pages) {
      await page.locator(".held-toggle").press("Enter");
      await page.locator(".held-toggle").press("Enter");
      await tap(page, "I know my card");
    }

    const seats = pages.map((_, seat) => seat);
    const killer = seats.find((seat) => members[seat].view?.players[seat].role === "mafia") ?? -1;
    const [victim, ...town] = seats.filter((seat) => seat !== killer);
    const pick = (seat: number, target: number) =>
      pages[seat].locator(`.picker-name[data-seat="${target}"]`).click();

    for (const page of pages) await see(page, "It is night.");
    await say(pages[killer], "a whisper in the dark");
    const tickers = await Promise.all(pages.map((page) => page.locator(".ticker").innerHTML()));
    expect(new Set(tickers).size, "kinds of chat button at night").toBe(1);
    await shot(pages[killer], "chat-night");
    await pages[victim].locator(".ticker").click();
    await see(pages[victim], "You cannot speak here");
    await closeSheet(pages[victim]);

    // Dawn breaks on a whisper that is half typed.
    await pick(killer, victim);
    await pages[killer].locator(".ticker").click();
    await pages[killer].getByLabel("Message").fill("and tomorrow we");
    await shot(pages[killer], "chat-whispers");
    for (const seat of [victim, ...town]) await pick(seat, killer);
    await tap(pages[killer], "Write to Table");
    expect(await pages[killer].getByLabel("Message").inputValue()).toBe("");
    await closeSheet(pages[killer]);

    const ghost = pages[victim];
    await see(ghost, "Mute your call");
    await shot(ghost, "chat-ghost");
    await tap(ghost, "I’m muted");
    await say(ghost, "a voice from beyond");
    await tap(ghost, "Gasp");
    await told(pages[town[0]], "A ghost gasps");
    await say(pages[town[0]], "I have my suspicions");
    await see(ghost, "I have my suspicions");
    const living = await readChat(pages[town[1]]);
    expect(living).toContain("I have my suspicions");
    expect(living).not.toMatch(/whisper in the dark|from beyond/);

    for (const seat of town.slice(0, 3)) await tap(pages[seat], "I have heard enough");
    for (const seat of [killer, ...town]) {
      await see(pages[seat], "The vote");
      await pick(seat, seat === killer ? town[0] : killer);
    }
    for (const page of pages) await see(page, "Victory for the town");
    // On a computer the chat stays open beside the game.
    await host.setViewportSize(SIZES.television);
    await host.locator(".ticker").click();
    await host.locator(".chat-side").getByText("I have my suspicions").waitFor();
    await shot(host, "chat-beside");
    await host.getByRole("button", { name: "Play again" }).click({ trial: true });
    await tap(host, "Close");
    await host.setViewportSize(SIZES.phone);
    await say(ghost, "Good game");
    await eventually(() => readChat(pages[killer])).toContain("Good game");
  });
});
