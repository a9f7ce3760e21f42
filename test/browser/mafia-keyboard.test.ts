import { expect, test } from "vitest";
import { describeInBrowser, eventually, see, useParlour } from "./harness.ts";
import { heading, seatTable, UNHURRIED } from "./mafia-table.ts";

const [ANN, BEN, CAT, DEV, EVE] = [0, 1, 2, 3, 4];
const MOST_TABS = 60;

/** Keeps all that a screen reader would read out of live regions. */
function listen() {
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { target } of changes) {
      const element = target instanceof Element ? target : target.parentElement;
      const region = element?.closest('[aria-live="polite"], [role="status"]');
      if (region) window.heard.push(region.textContent);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

describeInBrowser("Mafia by keyboard", () => {
  const parlour = useParlour({ pace: UNHURRIED });

  test("a whole game needs no pointer, and each turn of it is announced", async () => {
    const table = await seatTable(parlour, "MDHTT", { extends: "killer-in-the-night" });
    const page = await table.open(BEN, {
      hasTouch: false,
      prepare: (opened) => opened.addInitScript(listen),
    });
    const { keyboard } = page;
    const hear = (words) => eventually(() => page.evaluate(() => heard.join("\n"))).toMatch(words);
    async function tabTo(name) {
      const button = page.getByRole("button", { name, disabled: false }).first();
      await button.waitFor();
      for (let tabs = 0; tabs < MOST_TABS; tabs++) {
        if (await button.evaluate((element) => element === document.activeElement)) return;
        await keyboard.press("Tab");
      }
      expect.fail(`Tab never reaches ${name}`);
    }
    async function press(name) {
      await tabTo(name);
      await keyboard.press("Enter");
    }

    await hear("Look at your card");
    await tabTo("Hold to see your card");
    await keyboard.down("Space");
    await page.getByRole("heading", { name: "Police" }).waitFor();
    await keyboard.up("Space");
    await page.getByRole("heading", { name: "Police" }).waitFor({ state: "detached" });
    await press("I know my card");
    for (const seat of [ANN, CAT, DEV, EVE]) await table.act(seat, "ready");

    await hear("Day 1");
    await table.act(ANN, "claim", undefined, { role: "healer" });
    await hear("Ann claims to be a Healer.");
    await press("I have heard enough");
    for (const seat of [ANN, CAT]) await table.act(seat, "ready");

    await heading(page, "Nominations");
    await press(/^Dev/);
    await page.getByLabel("Why?").waitFor();
    await tabTo("Nominate Dev");
    await keyboard.press("Shift+Tab");
    await keyboard.type("Too quiet");
    await keyboard.press("Enter");
    await hear("Ben nominated Dev: “Too quiet”");
    await table.act(ANN, "nominate", BEN);
    await table.act(CAT, "nominate", ANN);
    await table.act(DEV, "defend", undefined, { text: "Just shy" });
    await hear("Dev said: “Just shy”");
    await press("I am done");
    await see(page, "Ann is speaking");
    await table.act(ANN, "defend");

    await heading(page, "The vote");
    await press(/^Dev/);
    await hear("Ben voted for Dev.");
    for (const seat of [ANN, CAT, DEV, EVE])
      await table.act(seat, "vote", seat === DEV ? ANN : DEV);
    await hear("4 votes for Dev and 1 vote for Ann");
    await hear("They were a Townsperson");
    await table.endBeats();

    await hear("Night 1");
    await press(/^Ann/);
    await hear("The dark box says if you are done");
    // A phone may read aloud, so a secret is read only when it is asked for.
    await eventually(() => table.seats[BEN].view.findings).toHaveLength(1);
    await tabTo("Hold to read your secrets");
    expect(await page.evaluate(() => heard.join())).not.toMatch(/guilty|Who will you check/);
    await keyboard.down("Space");
    await page.getByRole("region", { name: "Your secrets" }).getByText("Ann is guilty").waitFor();
    await keyboard.up("Space");
    await press("Keep my secrets showing");
    await hear("Ann is guilty");
    await page.getByRole("button", { name: "Ann", pressed: true }).waitFor();
    await press("Keep my secrets showing");
    await table.act(ANN, "kill", EVE);
    await table.advance();
    await hear(/Eve was killed/);
    await table.endBeats();

    await hear(/handshake/);
    await press("Keep my card open");
    await press("Show everyone my card");
    await hear("Ben showed their card");
    await table.act(CAT, "shake", BEN);
    await hear("Cat offered a hand to Ben");
    await press(/^Cat/);
    await press("Shake with Cat");
    await heading(page, "They shake hands");
    await table.endBeats();
    await hear("Victory for the town");
    await see(page, "You won!");
  });
});
