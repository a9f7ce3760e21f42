import { expect, onTestFinished, test } from "vitest";
import { createRoom } from "../../src/client/index.ts";
import { createBot } from "../../src/index.ts";
import { describeInBrowser, eventually, SIZES, see, shot, tap, useParlour } from "./harness.ts";
import { heading, seatTable, UNHURRIED } from "./mafia-table.ts";

describeInBrowser("talking with bots", () => {
  const parlour = useParlour({ pace: 0.03 });

  test("one tap accuses, the bot answers, and afterwards it says what it thought", async () => {
    const me = await createRoom(parlour.server.url, { rules: "classic", name: "Ann" });
    onTestFinished(() => me.close());
    for (let bots = 0; bots < 7; bots++) await me.addBot();
    await me.start({ role: "townsperson" });
    const choose = createBot({ level: "random", seed: "Ann" });
    const playUntil = (isDone: () => boolean) =>
      eventually(async () => {
        const move = isDone() ? null : choose(me.view);
        // The table may have moved on while the move was on its way.
        if (move) await me.play(move).catch(() => {});
        return isDone();
      }).toBe(true);
    await playUntil(() => me.view.phase === "discuss");

    const page = await parlour.phone();
    const place = { code: me.code, token: me.token, asScreen: false, at: Date.now() };
    await page.addInitScript(
      (saved) => localStorage.setItem("parlour.places.v1", saved),
      JSON.stringify([place]),
    );
    await page.goto(parlour.link(me.code));
    const button = page.locator(".talk-name:enabled").first();
    const name = await button.locator(".token-name").textContent();
    await button.tap();
    await see(page, `You accuse ${name}`);
    await see(page, `${name} answers you`);
    await shot(page, "bots-talk");

    await playUntil(() => me.view.result !== null);
    await tap(page, "What the bots were thinking");
    await see(page, "You were a Townsperson.");
    await see(page, /It knew all along that you were not one of the Mafia/);
    expect(await page.locator(".thought-chance").first().textContent()).toMatch(/^\d+%$/);
    await shot(page, "bots-thoughts");
  });
});

describeInBrowser("standing accused, far from the others", () => {
  const parlour = useParlour({ pace: UNHURRIED });

  test("a player answers with one tap and, when voted out, is told why", async () => {
    const table = await seatTable(parlour, "TMDHTTT", { start: "day", ballot: "sealed" });
    await table.advance();
    await table.act(1, "accuse", 0, { text: "bot:hunch#1" });
    await table.act(2, "accuse", 0, { text: "bot:agree-with@1#0" });
    await table.act(3, "accuse", 0, { text: "Too quiet" });
    await table.host.setSettings({ remote: true });
    const page = await table.open(0, { viewport: SIZES.phone });
    await see(page, "3 players accuse you.");
    await shot(page, "bots-accused");
    await tap(page, "I am innocent");
    await page.locator(".talk-line.mine", { hasText: "I am innocent." }).waitFor();
    await page.locator(".talk-reply").waitFor({ state: "detached" });

    await table.advance();
    for (const seat of [1, 2, 3, 4]) await table.act(seat, "vote", 0);
    await table.advance();
    await heading(page, "Who voted for whom");
    await table.host.carryOn();
    await heading(page, /is voted out/);
    await see(page, "Far too calm for my liking.");
    await shot(page, "bots-voted-out");
    await table.endBeats();
    await heading(page, "Night falls");
    await see(page, "Too quiet");
    await see(page, "Eve gave no reason.");
    await shot(page, "bots-ghost");
  });
});
