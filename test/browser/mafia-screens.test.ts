// Every Mafia screen, at small and full tables with long names.
import { expect, test } from "vitest";
import { describeInBrowser, expectAccessible, see, shot, tap, useParlour } from "./harness.ts";
import { expectOnStrip } from "./mafia-night.ts";
import { heading, seatTable, tapName, UNHURRIED } from "./mafia-table.ts";

const LONG_NAMES = ["Ann", "Bartholomew Featherstone", "王小明", "W".repeat(24), "Jo 🎉", "Dmitri"];
const REASON = "Far too quiet at dinner, and took the last potato without asking. ".repeat(4);

const namesFor = (count) =>
  Array.from({ length: count }, (_, seat) => {
    const name = LONG_NAMES[seat % LONG_NAMES.length];
    return seat < LONG_NAMES.length ? name : `${seat} ${name}`.slice(0, 24);
  });

/** How far the page spills sideways and downwards. */
const spillOf = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { x: Math.max(0, scrollWidth - innerWidth), y: Math.max(0, scrollHeight - innerHeight) };
  });

const setTextSize = (page, size) =>
  page.evaluate((value) => {
    document.documentElement.style.fontSize = value;
  }, size);

describeInBrowser("Mafia's screens", () => {
  const parlour = useParlour({ pace: UNHURRIED });

  test.each([
    { players: 5, mafia: 1 },
    { players: 12, mafia: 2 },
    { players: 40, mafia: 10 },
  ])(
    "fit a small phone, 200% text and a television: $players players",
    async (size) => {
      const { players, mafia } = size;
      const letters = `D${"M".repeat(mafia)}H`.padEnd(players, "T");
      const rules = { extends: "killer-in-the-night", narration: "story" };
      const table = await seatTable(parlour, letters, rules, namesFor(players));
      const [detective, killer, healer, last] = [0, 1, mafia + 1, players - 1];
      const phone = await table.open(detective);
      const ghost = await table.open(last);
      const screen = await parlour.show(table.host.code);

      async function checkPhone(name, page = phone) {
        expect.soft((await spillOf(page)).x, name).toBe(0);

        await setTextSize(page, "200%");
        await expect.poll(async () => (await spillOf(page)).x, { message: name }).toBe(0);
        await setTextSize(page, "");
        await shot(page, `mafia-${players}-${name}`);
      }
      async function check(name, title) {
        await heading(phone, title);
        await heading(screen, title);
        await checkPhone(name);
        expect.soft(await spillOf(screen), `${name} on the television`).toEqual({ x: 0, y: 0 });

        await shot(screen, `mafia-${players}-${name}-shared`);
      }
      async function checkCard(name, page = phone) {
        await page.getByRole("button", { name: "Keep my card open" }).press("Enter");
        await checkPhone(name, page);
        await page.getByRole("button", { name: "Keep my card open" }).press("Enter");
      }
      async function checkSheet(name) {
        await phone.getByRole("dialog").waitFor();
        await checkPhone(name);
        await tap(phone, "Close");
      }
      async function checkFlip(name, title, cards) {
        await phone
          .locator(".flip-card-face")
          .nth(cards - 1)
          .waitFor();
        await check(name, title);
        await table.endBeats();
      }

      await check("deal", "The deal");
      const cut = await screen
        .locator(".token-name", { hasText: "Dmitri" })
        .evaluateAll((names) => names.filter((name) => name.scrollWidth > name.clientWidth).length);
      expect(cut, "short names cut off on the television").toBe(0);
      await checkCard("card");
      await table.advance();
      await table.act(killer, "claim", undefined, { role: "detective" });
      await table.act(killer, "report", last, { side: "mafia" });
      await check("discuss", "Time to talk");
      await tap(phone, "Claim");
      await tapName(phone, killer);
      await checkSheet("claim");

      await table.advance();
      await table.act(killer, "nominate", last, { text: REASON });
      await table.act(last, "nominate", detective, { text: REASON });
      await check("nominate", "Nominations");
      await tapName(phone, killer);
      await checkSheet("reason");
      await table.act(detective, "nominate", killer, { text: REASON });
      await table.act(last, "defend", undefined, { text: REASON });
      await check("defence", "The defence");
      await table.advance();
      await table.advance();

      await table.act(killer, "vote", last);
      await table.act(last, "vote", killer);
      await table.advance();
      await check("tie", "A tie!");
      await table.endBeats();
      for (const seat of table.living().slice(1)) {
        await table.act(seat, "vote", seat === last ? killer : last);
      }
      await check("vote", "Vote again");
      await tapName(phone, last);
      await checkFlip("lynch", /is voted out/, 1);

      await check("night", "Night falls");
      await tapName(phone, killer);
      await expectOnStrip(phone, "is guilty.");
      await checkPhone("night-picked");
      await checkCard("night-card");
      await checkPhone("ghost", ghost);
      await checkCard("ghost-card", ghost);
      await tap(phone, "So far");
      await checkSheet("log");
      await table.act(killer, "kill", last - 1);
      await table.advance();
      await checkFlip("dawn", /did not wake up/, 1);

      while (table.host.view.phase !== "showdown") {
        await table.host.play({ type: "remove", target: table.living().at(-1) });
      }
      await table.endBeats();
      await table.act(healer, "shake", killer);
      await table.act(killer, "shake", detective);
      await see(phone, "Offers you a hand");
      await check("showdown", "The showdown");
      await table.act(detective, "shake", killer);
      await checkFlip("handshake", "They shake hands", 2);
      await check("result", "Victory for the Killers");
    },
    600_000,
  );

  test("the beats that a straight game misses pass axe too", async () => {
    const table = await seatTable(parlour, "MDHTT", { extends: "killer-in-the-night" });
    const pages = { phone: await table.open(1), shared: await parlour.show(table.host.code) };
    async function check(name, title) {
      for (const [kind, page] of Object.entries(pages)) {
        await heading(page, title);
        await expectAccessible(page, `${name} on the ${kind} screen`);
        await shot(page, `mafia-${name}-${kind}`);
      }
      await table.host.carryOn();
    }
    await table.advance();
    await table.host.play({ type: "verdict", target: null });
    await check("spared", "Nobody is voted out");
    await table.act(0, "kill", 4);
    await table.act(2, "heal", 4);
    await table.advance();
    await check("quiet-night", "Nobody died");
    await table.host.play({ type: "remove", target: 4 });
    await table.endBeats();
    await table.host.play({ type: "remove", target: 3 });
    await check("removed", "Dev has left the game");
    await check("showdown-began", "The showdown");
  });
});
