import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { createRoom } from "../../src/client/index.ts";
import { ROLE_IDS } from "../../src/games/mafia/rules.ts";
import { PRESET_IDS } from "../../src/games/rules.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import { appText } from "../../src/text/messages/app.ts";
import { botsText } from "../../src/text/messages/bots.ts";
import { ABOUT } from "../../src/text/messages/languages.ts";
import { titleOf } from "../../src/text/rules/title.ts";
import { describeInBrowser, HOST_NAME, see, tap, useParlour } from "./harness.ts";

const BUDGET_BYTES = 70_000;
/** A room whose players are apart loads its chat as well. */
const REMOTE_BUDGET_BYTES = 80_000;

/** Every role at once, at the largest table. */
const FULLEST = {
  extends: "masquerade",
  mafia: 8,
  roles: Object.fromEntries(
    ROLE_IDS.filter((role) => !["mafia", "townsperson"].includes(role)).map((role) => [
      role,
      role === "mason" ? 2 : 1,
    ]),
  ),
};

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

  /** A guest follows the link to a room with so many others in it, and then loads it again. */
  async function visit(language, rules, others, remote = false) {
    const host = await createRoom(parlour.server.url, { rules, name: "Ann", settings: { remote } });
    onTestFinished(() => host.close());
    const botNames = botsText[language].names.split(", ");
    for (let bots = 1; bots < others; bots++) await host.addBot({ botNames });
    const { count, origin } = await meter(parlour.server.port);
    const page = await parlour.phone({ locale: ABOUT[language].region });
    const asked: string[] = [];
    const pending = new Set();
    page.on("request", (request) => asked.push(request.url()) && pending.add(request));
    page.on("requestfinished", (request) => pending.delete(request));
    // Chromium reports an answer with no body in this way.
    page.on("requestfailed", (request) => pending.delete(request));
    const settle = async () => {
      await see(page, appText[language].lobby.youAreIn({ name: "Ben" }));
      await page.getByRole("heading", { name: titleOf(language, host.room.rules) }).waitFor();
      if (host.room.table.deck) await page.locator(".lobby-foot > :not(.lobby-tools)").waitFor();
      if (remote) await page.locator(".ticker").waitFor();
      await page.evaluate(() => document.fonts.ready);
      await expect.poll(() => pending.size, { timeout: 60_000 }).toBe(0);
    };

    await page.goto(`${origin}/${host.code}`);
    await page.getByRole("textbox").fill("Ben");
    await tap(page, appText[language].join.join);
    await settle();
    const first = count.bytes;
    await page.reload();
    await settle();
    const again = count.bytes - first;
    console.info(`${language}, ${others + 1} players: ${first} bytes, and ${again} the next time`);
    expect(again).toBeLessThan(first / 5);
    expect(asked.filter((url) => !url.startsWith(origin) && !url.startsWith("data:"))).toEqual([]);
    return { host, first, asked, settle };
  }

  test.for(LANGUAGES)(
    "reaches the lobby in %s within the budget, whatever the deck",
    async (tag) => {
      const { host, first, asked, settle } = await visit(tag, FULLEST, 39);
      expect(Object.keys(host.room.table.deck)).toHaveLength(ROLE_IDS.length);
      expect(first).toBeLessThanOrEqual(BUDGET_BYTES);

      // No other game needs a file that this one did not, such as a letter of its title.
      const needed = new Set(asked);
      for (const preset of PRESET_IDS) {
        await host.setRules(preset);
        await settle();
      }
      expect(asked.filter((url) => !needed.has(url))).toEqual([]);
    },
  );

  test.for([
    ["classic", 7],
    ["reversal", 3],
  ])("is lighter at an ordinary table of %s", async ([rules, others]) => {
    expect((await visit("en", rules, others)).first).toBeLessThanOrEqual(BUDGET_BYTES);
  });

  test("has a budget of its own where the players are apart", async () => {
    const { first } = await visit("de", "masquerade", 11, true);
    expect(first).toBeLessThanOrEqual(REMOTE_BUDGET_BYTES);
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
