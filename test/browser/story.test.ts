import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { createBot, resumeMatch, startMatch } from "../../src/index.ts";
import {
  describeInBrowser,
  eventually,
  expectAccessible,
  see,
  shot,
  tap,
  useParlour,
} from "./harness.ts";
import { openTable } from "./voice-table.ts";

function recordOf(rules: string, players: string[]) {
  const match = startMatch({ rules, players, seed: "story" });
  const bots = players.map((name) => createBot({ level: "random", seed: name }));
  for (let turn = 0; !match.view().result; turn++) {
    const move = bots[turn % bots.length](match.view(turn % bots.length));
    if (move) match.play(move);
  }
  return match.record();
}

function choose(page: Page, contents: string | Buffer, name = "game.json"): Promise<void> {
  const file = { name, mimeType: "application/json", buffer: Buffer.from(contents) };
  return page.getByLabel("Choose a file").setInputFiles(file);
}

/** Each row of the story's first night as a screen reader has it, such as "Ann Attacked Ben". */
async function firstNight(page: Page): Promise<string> {
  const night = page.locator('.story-chapter[data-kind="night"]').first();
  const rows = await night
    .locator(".story-action")
    .evaluateAll((actions) =>
      actions.map(
        (action) =>
          `${action.firstChild.textContent} ${action.querySelector(".token-name").textContent}`,
      ),
    );
  return rows.join(". ");
}

describeInBrowser("the story afterwards", () => {
  const parlour = useParlour({ pace: 0.01 });

  async function viewer(): Promise<Page> {
    const page = await parlour.phone();
    await page.goto(parlour.link());
    await tap(page, "Open a saved game");
    return page;
  }

  test("is told on phones and the shared screen, then saved and opened again", async () => {
    const { host, step, holding } = await openTable(parlour.server.url, "classic");
    await host.start();
    const [[mafia], [detective], [healer], [victim, voter]] = await Promise.all(
      ["mafia", "detective", "healer", "townsperson"].map(holding),
    );
    const [M, D, H, V, W] = [mafia, detective, healer, victim, voter].map(({ me }) => me.name);
    const phone = await parlour.join(host.code, "Gus");
    const screen = await parlour.show(host.code);
    await screen.clock.install();
    await step();
    await step(
      [mafia, "kill", victim],
      [healer, "heal", victim],
      [detective, "investigate", mafia],
      [voter, "suspect", mafia],
    );
    await step();
    expect(await phone.getByText("What really happened").count()).toBe(0);
    await step([voter, "vote", mafia]);

    const night = `${M} Attacked ${V}. ${D} Checked ${M}. ${H} Protected ${V}. ${W} Suspected ${M}`;
    await see(phone, `${V} was attacked, and lived`);
    expect(await firstNight(phone)).toBe(night);
    await phone.locator("summary", { hasText: `${M} was voted out` }).click();
    await phone.locator(".story").getByText(`${W} Voted for`).waitFor();
    await see(phone, `Best hunches: ${W},`);
    expect(await phone.locator(".score dl > div").last().textContent()).toContain(`0 wins${M}`);
    await expectAccessible(phone);
    await phone.locator(".story").scrollIntoViewIfNeeded();
    await shot(phone, "story");

    await screen.getByRole("heading", { name: "Victory for the town" }).waitFor();
    await eventually(async () => {
      await screen.clock.fastForward(4000);
      return firstNight(screen);
    }).toBe(night);
    await tap(screen, "Stay on this page");
    await expectAccessible(screen);
    while ((await screen.locator(".score").count()) === 0) await tap(screen, "Later");
    await see(screen, "Tonight’s score");
    await shot(screen, "story-score");

    const [download] = await Promise.all([
      phone.waitForEvent("download"),
      tap(phone, "Save this game"),
    ]);
    const saved = readFileSync(await download.path());
    expect(download.suggestedFilename()).toMatch(/^parlour-mafia-[\d-]+\.json$/);
    expect(resumeMatch(JSON.parse(`${saved}`)).view().events).toEqual(host.view.events);

    const page = await viewer();
    await shot(page, "record-open");
    await choose(page, saved);
    const news = page.locator(".replay-news");
    const stepUntil = async (button: string, words: string) => {
      const seen = [await news.textContent()];
      while (!seen.at(-1).includes(words)) {
        await tap(page, button);
        seen.push(await news.textContent());
      }
      return seen.join(" ");
    };
    expect(await stepUntil("Forward one move", "Nobody died")).not.toMatch(/attack|learnt|protect/);
    await page.getByLabel("As seen by").selectOption(D);
    await see(page, "Nobody died in the night.");
    expect(await stepUntil("Back one move", `${D} learnt that ${M} is with the Mafia`)).not.toMatch(
      /attack|protect/,
    );
    await expectAccessible(page);
    await shot(page, "record-night");
    await page.getByLabel("As seen by").selectOption(M);
    await see(page, `${M} chose to attack ${V}.`);
    await page.getByLabel("Moment").press("End");
    await see(page, "What really happened");
    expect(await firstNight(page)).toBe(night);

    // The score runs on through the evening.
    await host.sitOut(host.room.members.find(({ name }) => name === "Gus").id);
    await host.start();
    const [next] = await holding("mafia");
    await host.play({ type: "remove", target: next.me.seat });
    await eventually(() => phone.locator(".score dt").first().textContent()).toContain("2 wins");
  });

  test("a large cast's briefing fits a television a page at a time, and a phone at once", async () => {
    const names = [..."ABCDEFGHIJKLMNO"];
    const { host } = await openTable(parlour.server.url, "masquerade", names.slice(1));
    const phone = await parlour.join(host.code, "A");
    const screen = await parlour.show(host.code);
    await screen.clock.install();
    await host.brief();
    await see(screen, "1 Detective");
    for (const words of ["1 Serial Killer", "The Jester wins by being voted out", "1 Detective"]) {
      await see(phone, words);
      await screen.clock.fastForward(20_000);
      await see(screen, words);
      const guide = await screen.locator(".mafia-guide").boundingBox();
      expect(guide.y + guide.height).toBeLessThan(
        (await screen.locator(".waiting").boundingBox()).y,
      );
    }
    await shot(phone, "briefing-cast");
  });

  test("a saved game of langrensha tells its election and what each attack met", async () => {
    const page = await viewer();
    await choose(page, JSON.stringify(recordOf("langrensha", [..."ABCDEFGHIJKL"])));
    await page.getByLabel("Moment").press("End");
    await page.locator('.story-chapter[data-kind="election"]').waitFor();
    await see(page, /was attacked by the Werewolves/);
    await shot(page, "story-cast");
  });

  test("a broken record gets a message that names the cause", async () => {
    const record = recordOf("classic", ["Ann", "Ben", "Cat", "Dev", "Eve"]);
    const changed = (change) => JSON.stringify({ ...record, ...change });
    const page = await viewer();
    for (const [contents, cause] of [
      [changed({}).slice(0, -20), /JSON/],
      ["[1, 2]", /not a Parlour record/],
      [changed({ version: 99 }), /later Parlour/],
      [changed({ seed: 7 }), /"seed" is missing or wrong/],
      [changed({ moves: record.moves.with(2, { seat: 0, type: "vote", target: 1 }) }), /Move 3 of/],
    ]) {
      await choose(page, contents, "<b>broken</b>.json");
      await page.getByRole("alert").getByText(cause).waitFor();
    }
    await see(page, "“<b>broken</b>.json” could not be opened.");
    await expectAccessible(page);
    await shot(page, "record-broken");
    // As Windows PowerShell would write it, and of a game that had only been dealt.
    await choose(page, Buffer.from(`\uFEFF${changed({ moves: [] })}`, "utf16le"));
    await see(page, "1 of 1");
  });

  test("a saved game of Reversal can be stepped through to its end", async () => {
    const page = await viewer();
    await choose(page, JSON.stringify(recordOf("reversal", ["Ann", "Ben", "Cat", "Dev"])));
    await page.getByLabel("As seen by").selectOption("Cat");
    await tap(page, "Forward one step");
    await page.locator("main").waitFor();
    await shot(page, "record-reversal");
    const forward = page.getByRole("button", { name: "Forward one step" });
    while (await forward.isEnabled()) await forward.click();
    expect(await page.locator(".replay-news").textContent()).toMatch(/^(\d+) of \1 .*\bw[io]n/);
  });
});
