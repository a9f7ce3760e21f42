import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { createRoom } from "../../src/client/index.ts";
import { describeInBrowser, HOST_NAME, see, tap, useParlour } from "./harness.ts";

const BUDGET_BYTES = 80_000;

/** Counts every byte that the server sends: headers, files and the socket's frames. */
async function meter(serverPort: number) {
  const count = { bytes: 0 };
  const relay = createServer((browser) => {
    const server = connect(serverPort, "127.0.0.1");
    server.on("data", (data) => {
      count.bytes += data.length;
    });
    browser.pipe(server).pipe(browser);
    browser.on("error", () => server.destroy());
    server.on("error", () => browser.destroy());
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void relay.close());
  return { count, origin: `http://${HOST_NAME}:${(relay.address() as AddressInfo).port}` };
}

describeInBrowser("a guest's first load", () => {
  const parlour = useParlour();

  test.for([
    { rules: "midnight-crew", remote: true, deck: ".mafia-deck" },
    { rules: "reversal", remote: false, deck: ".lobby-foot > :not(.lobby-tools)" },
  ])("reaches the lobby of $rules within the budget", async ({ rules, remote, deck }) => {
    const host = await createRoom(parlour.server.url, { rules, name: "Ann", settings: { remote } });
    onTestFinished(() => host.close());
    for (let bots = 0; bots < 6; bots++) await host.addBot();
    const { count, origin } = await meter(parlour.server.port);
    const page = await parlour.phone();
    const asked: string[] = [];
    const pending = new Set();
    page.on("request", (request) => asked.push(request.url()) && pending.add(request));
    page.on("requestfinished", (request) => pending.delete(request));
    // Chromium reports an answer with no body in this way.
    page.on("requestfailed", (request) => pending.delete(request));
    const settle = async () => {
      await see(page, "You’re in, Ben");
      await page.locator(deck).waitFor();
      if (remote) await page.locator(".ticker").waitFor();
      await page.evaluate(() => document.fonts.ready);
      await expect.poll(() => pending.size, { timeout: 60_000 }).toBe(0);
    };

    await page.goto(`${origin}/${host.code}`);
    await page.getByLabel("Your name").fill("Ben");
    await tap(page, "Join");
    await settle();
    const first = count.bytes;
    await page.reload();
    await settle();
    const again = count.bytes - first;

    console.info(`${rules}: ${first} bytes to the lobby, and ${again} on a second visit`);
    expect(first).toBeLessThanOrEqual(BUDGET_BYTES);
    expect(again).toBeLessThan(first / 5);
    expect(asked.filter((url) => !url.startsWith(origin) && !url.startsWith("data:"))).toEqual([]);
  });

  test("fetches one language, and another only when it is chosen and can be had", async () => {
    const page = await parlour.phone({ locale: "zh-CN" });
    const scripts = [];
    page.on(
      "response",
      (response) => response.url().endsWith(".js") && scripts.push(response.text()),
    );
    const hasFetched = async (words) => (await Promise.all(scripts)).join().includes(words);
    await page.goto(parlour.link());
    await page.locator('[data-preset="classic"]').waitFor();
    expect([await hasFetched("房间号"), await hasFetched("Room code")]).toEqual([true, false]);

    await page.route("**/assets/home-*.js", (route) => route.abort());
    await page.locator(".language select").selectOption("English");
    await page.locator(".toast.error").waitFor();
    expect(await page.locator(".language select").inputValue()).toBe("zh");
    await page.unrouteAll();
    await page.reload();
    await page.locator("html[lang=zh-Hans] main").waitFor();
    await page.locator(".language select").selectOption("English");
    await see(page, "Host a game");
  });

  test("loses only the part whose messages do not arrive", async () => {
    const page = await parlour.phone();
    const host = await createRoom(parlour.server.url, { name: "Ann", settings: { remote: true } });
    onTestFinished(() => host.close());
    await page.route("**/assets/chat-*.js", (route) => route.abort());
    await parlour.join(host.code, "Ben", page);
    await see(page, "This part did not load");
    await host.start({ fit: true });
    await see(page, "Hold to see your card");
  });

  test("loads itself again if its first messages do not arrive", async () => {
    const page = await parlour.phone();
    await page.route("**/assets/app-*.js", (route) => route.abort(), { times: 1 });
    await page.goto(parlour.link());
    await see(page, "Host a game");
  });

  test("says so when a part does not arrive, and keeps the seat through trying again", async () => {
    const { page, code } = await parlour.host("classic");
    await page.route("**/assets/Sheets-*.js", (route) => route.abort());
    await tap(page, "Menu");
    await see(page, "This part did not load");
    await page.unrouteAll();
    await page.reload();
    await tap(page, "Menu");
    await see(page, "Leave the room");
    expect(page.url()).toBe(parlour.link(code));
  });
});
