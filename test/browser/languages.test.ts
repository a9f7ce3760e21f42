import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/text/language.ts";
import { appText } from "../../src/text/messages/app.ts";
import { botsText } from "../../src/text/messages/bots.ts";
import { deviceText } from "../../src/text/messages/device.ts";
import { homeText } from "../../src/text/messages/home.ts";
import { hostText } from "../../src/text/messages/host.ts";
import { ABOUT } from "../../src/text/messages/languages.ts";
import { mafiaText } from "../../src/text/messages/mafia.ts";
import { mafiaNightText } from "../../src/text/messages/mafia-night.ts";
import { useSite } from "./device-site.ts";
import { describeInBrowser, inRoom, SIZES, see, shot, tap, useParlour } from "./harness.ts";
import { heading, tapName } from "./mafia-table.ts";
import { misfitsOn, showIn } from "./translations.ts";

const choose = (page, language) => page.locator(".language select").selectOption(language);

/** Holds the card, and gives the role on it. */
async function titleOnCard(page, language) {
  await page.locator(".held-back").focus();
  await page.keyboard.down("Space");
  const card = page.getByRole("region", { name: mafiaNightText[language].card.title });
  const title = await card.getByRole("heading").textContent();
  await page.keyboard.up("Space");
  return title;
}

describeInBrowser("a table of many languages", () => {
  const parlour = useParlour({ pace: 0.1 });
  const phoneIn = (language) =>
    parlour.phone({ locale: ABOUT[language].region, viewport: SIZES.small });

  async function hosting(language, name, preset) {
    const page = await phoneIn(language);
    await page.goto(parlour.link());
    await page
      .locator(preset ? `[data-preset="${preset}"]` : "[data-preset]")
      .first()
      .click();
    await page.getByRole("dialog").getByRole("textbox").fill(name);
    await tap(page, homeText[language].open);
    await inRoom(page);
    return { page, code: new URL(page.url()).pathname.slice(1) };
  }

  const TABLE = [
    { language: "fr", name: "Élodie", wolf: "Loup-Garou", won: /Victoire/ },
    { language: "ru", name: "Саша", wolf: "Оборотень", won: /Побед/ },
    { language: "ja", name: "さくら", wolf: "人狼", won: /勝利/ },
    { language: "de", name: "Jürgen", wolf: "Werwolf", won: /Sieg/ },
    { language: "es", name: "Iñaki", wolf: "Hombre Lobo", won: /Victoria/ },
  ];

  test("plays one game by taps, each phone and the television in its own", async () => {
    const [first, ...guests] = TABLE;
    const { page: host, code } = await hosting(first.language, first.name, "simple-werewolf");
    const pages = [host];
    for (const { language, name } of guests) {
      // One guest's browser is in English, and they choose.
      const page = await phoneIn(language === "de" ? "en" : language);
      await page.goto(parlour.link(code));
      if (language === "de") await choose(page, "de");
      await page.getByLabel(appText[language].join.name).fill(name);
      await tap(page, appText[language].join.join);
      await inRoom(page);
      pages.push(page);
    }
    const screen = await parlour.television({ locale: "pt-BR" });
    await screen.goto(`${parlour.link(code)}#screen`);
    await inRoom(screen);
    const seats = TABLE.map((player, seat) => ({
      ...player,
      seat,
      page: pages[seat],
      text: mafiaText[player.language].screens,
    }));
    async function look(step) {
      for (const { page, language } of [...seats, { page: screen, language: "pt" }]) {
        expect(await page.locator("html").getAttribute("lang")).toBe(ABOUT[language].tag);
        expect.soft(await misfitsOn(page), `${step} in ${language}`).toEqual([]);
        await shot(page, `languages-${step}-${language}`);
      }
    }

    await tap(host, hostText.fr.lobby.start);
    await tap(host, appText.fr.lobby.deal);
    const wolves = [];
    for (const player of seats) {
      await heading(player.page, player.text.titles.deal);
      if ((await titleOnCard(player.page, player.language)) === player.wolf) wolves.push(player);
      await tap(player.page, player.text.deal.ready);
    }
    expect(wolves).toHaveLength(1);
    const [wolf] = wolves;
    const [victim, ...villagers] = seats.filter((player) => player !== wolf);

    for (const { page, text } of seats) await heading(page, text.titles.night);
    await look("night");
    for (const player of seats) await tapName(player.page, (player === wolf ? victim : wolf).seat);
    for (const { page, text } of villagers) await tap(page, text.discuss.ready);
    for (const { page, text } of [wolf, ...villagers]) await heading(page, text.titles.vote);
    await look("vote");
    await tapName(wolf.page, villagers[0].seat);
    for (const { page } of villagers) await tapName(page, wolf.seat);

    await heading(screen, /Vitória/);
    for (const player of seats) {
      await heading(player.page, player.won);
      await see(player.page, player.text.result[player === wolf ? "lost" : "won"]);
    }
    await look("result");
  }, 600_000);

  test.for(LANGUAGES)("a host in %s gets their own game first, and bots to suit", async (tag) => {
    const { page } = await hosting(tag, "Kim");
    await heading(page, appText[tag].presets[ABOUT[tag].game].title);
    await tap(page, hostText[tag].lobby.addBot);
    const [first, second] = botsText[tag].names.split(", ");
    await see(page, first);
    expect(await misfitsOn(page)).toEqual([]);
    // The rest come with the start of the game.
    await page.locator(".screen-action .primary").click();
    await tap(page, appText[tag].lobby.backToLobby);
    await see(page, second);
  });

  test("a page follows its browser's language, until one is chosen on it", async () => {
    const page = await phoneIn("en");
    await page.goto(parlour.link());
    await see(page, homeText.en.pick);
    await showIn(page, "ru");
    await see(page, homeText.ru.pick);
    await choose(page, "ja");
    await see(page, homeText.ja.pick);
    await page.evaluate(() => dispatchEvent(new Event("languagechange")));
    await page.reload();
    await see(page, homeText.ja.pick);
  });
});

describeInBrowser("the static site with no network", () => {
  const site = useSite();

  test.for(LANGUAGES)("deals in %s, after a reload", async (tag) => {
    const page = await site.offline();
    await choose(page, tag);
    await see(page, deviceText[tag].pickGame);
    await page.reload();
    await page.locator('[data-preset="classic"]').click();
    await tap(page, deviceText[tag].ways.pass.title);
    await page.getByRole("textbox").fill("Ann, Ben, Cat, Dev, Eve");
    await page.keyboard.press("Enter");
    await tap(page, deviceText[tag].start);
    await tap(page, appText[tag].lobby.deal);
    await tap(page, deviceText[tag].cover.iAm({ name: "Ann" }));
    expect(await titleOnCard(page, tag)).toMatch(/\p{L}/u);
    await tap(page, mafiaText[tag].screens.deal.ready);
    await see(page, deviceText[tag].cover.iAm({ name: "Ben" }));
  });
});
