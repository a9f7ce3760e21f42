// The full cast's day: each step, beat and result on a small phone and a television.
import { expect, test } from "vitest";
import {
  describeInBrowser,
  eventually,
  expectAccessible,
  see,
  shot,
  tap,
  told,
  useParlour,
} from "./harness.ts";
import { heading, NAMES, seatTable, tapName, UNHURRIED } from "./mafia-table.ts";

const PICTURES = process.env.PARLOUR_SCREENSHOTS;
const SPEECH = "I was the first to doubt her, and I would like that to be remembered. ".repeat(4);

describeInBrowser("the full cast's day", () => {
  const parlour = useParlour({ pace: UNHURRIED });

  /** A television, some phones, and a check of all of them. A full set of pictures has Chinese too. */
  async function watched(table, seats) {
    const pages = { shared: await parlour.show(table.host.code) };
    for (const seat of seats) pages[seat] = await table.open(seat);
    const chinese = {};
    if (PICTURES === "1") {
      chinese.shared = await parlour.television({ locale: "zh-CN" });
      await chinese.shared.goto(`${parlour.link(table.host.code)}#screen`);
      for (const seat of seats) chinese[seat] = await table.open(seat, { locale: "zh-CN" });
    }
    async function check(name, title, shown = [seats[0]]) {
      for (const which of [...shown, "shared"]) {
        await heading(pages[which], title);
        // A television is only ever one size.
        const look = which === "shared" && !PICTURES ? expectAccessible : shot;
        await look(pages[which], `day-${name}-${which}`);
        if (chinese[which]) await shot(chinese[which], `day-${name}-${which}-zh`);
      }
      const spill = await pages.shared.evaluate(
        "document.documentElement.scrollHeight - innerHeight",
      );
      expect.soft(spill, `${name} on the television`).toBeLessThanOrEqual(0);
    }
    async function beat(name, title, card?) {
      if (card) await pages.shared.locator(".flip-card-face", { hasText: card }).waitFor();
      await check(name, title);
      await table.host.carryOn();
    }
    return { pages, check, beat };
  }

  async function advanceTo(table, phase) {
    while (table.host.view.phase !== phase) await table.advance();
  }

  test("every step and beat fits, and says whose turn it is", async () => {
    const deal = [
      "hunter",
      "T",
      "knight",
      "mayor",
      "idiot",
      "cupid",
      "witch",
      "jester",
      ..."MMMTTD",
    ];
    const [ann, ben, knight, mayor, idiot, cupid, witch, jester, ida, jon, kim, lou, max, ned] =
      deal.keys();
    const names = [...NAMES, "Maximiliana Featherstone", "王小明"];
    const table = await seatTable(
      parlour,
      deal,
      { extends: "langrensha", ending: "wipeout" },
      names,
    );
    const { act, advance, host } = table;
    await host.setSettings({ timers: { campaign: 900, speech: 900, last: 900 } });
    const { pages, check, beat } = await watched(table, [ann, ben]);
    const both = [ann, ben];

    await advance();
    await check("dusk", "Dusk");
    await act(cupid, "link", lou, { second: max });
    await advance();
    await act(ida, "kill", lou);
    await advance();
    await act(witch, "poison", ned);
    await advance();
    for (const seat of [ida, jon]) await act(seat, "stand");
    await act(mayor, "pass");
    await check("stand", "Who will be Sheriff?");
    await act(ann, "stand");
    await advance();
    await check("campaign", "The campaign", both);
    expect(await pages.shared.locator(".mafia-floor").innerText()).toMatch(
      /Ann.*\d:\d\d.*next.*Ida.*Jon/is,
    );
    await advanceTo(table, "elect");
    await check("elect", "Elect a Sheriff", both);
    for (const seat of [ben, knight, mayor, max]) await act(seat, "vote", ann);
    await act(kim, "vote", ida);
    await act(jester, "pass");
    await advance();
    await beat("election-count", "Who voted for whom");
    await beat("elected", "Ann is the Sheriff");
    await heading(pages.shared, "Lou did not wake up");
    await host.carryOn();
    await beat("second-death", "王小明 did not wake up either");
    await beat("grief", /Featherstone dies of grief/);
    await check("last-words", "Last words");
    expect(await pages.shared.locator(".mafia-next").innerText()).toContain("王小明");

    await advanceTo(table, "speech");
    await check("open", "Speeches");
    await act(ann, "open", ben);
    await act(mayor, "show");
    await act(ida, "accuse", ann);
    await check("speech", "Speeches", both);
    await act(ben, "done", undefined, { text: SPEECH });
    await check("speech-typed", "Speeches");
    await tap(pages[ben], "Use a power");
    await shot(pages[ben], "day-powers");
    await tap(pages[ben], "Duel");
    await tapName(pages[ben], ida);
    await shot(pages[ben], "day-powers-confirm");
    await tap(pages[ben], "Duel: Ida");
    await told(pages[ben], "You cannot do that now.");
    await tap(pages[ben], "Claim or accuse");
    await tapName(pages[ben], jester);
    await shot(pages[ben], "day-talk");
    await tap(pages[ben], "I checked: Hal plays alone");
    await eventually(() => host.view.events.at(-1)).toMatchObject({
      type: "reported",
      side: "alone",
    });
    await act(knight, "duel", ben);
    await beat("duel", "Cat was wrong about Ben", "Knight");

    await advanceTo(table, "vote");
    await check("sealed", "The vote");
    const votes = {
      [ben]: idiot,
      [idiot]: ann,
      [cupid]: idiot,
      [witch]: ann,
      [jester]: jester,
      [ida]: jon,
      [jon]: kim,
      [ann]: ida,
    };
    for (const [seat, target] of Object.entries(votes)) await act(Number(seat), "vote", target);
    await act(kim, "pass");
    await advance();
    await beat("unsealed", "Who voted for whom");
    await beat("tie", "A tie!");
    await check("runoff", "The defence", both);
    await advanceTo(table, "vote");
    await see(pages[ann], "You do not vote: you are one of the tied players.");
    await act(ben, "vote", idiot);
    await advance();
    await host.carryOn();
    await beat("pardon", "Eve stays in the game");

    await advanceTo(table, "speech");
    await table.endBeats();
    await pages.shared.getByRole("img", { name: "No vote" }).waitFor();
    await act(ida, "confess");
    await beat("confession", "Ida confesses", "Werewolf");
    await advanceTo(table, "night");
    await act(jon, "kill", ann);
    await advanceTo(table, "last");
    await table.endBeats();
    await check("silent-turn", "A last turn", both);
    await act(ann, "shoot", jon);
    await beat("shot", "Jon is shot by Ann");
    await check("bequeath", "The next Sheriff");
    await tap(pages[ann], "Pick nobody");
    await pages[ann].getByRole("dialog").waitFor();
    await tap(pages[ann], "Pick nobody");
    await beat("no-captain", "There is no Sheriff");

    await advanceTo(table, "speech");
    await host.play({ type: "verdict", target: jester });
    await see(pages.shared, "they win, however the game ends");
    await beat("jester", "Hal is voted out");
    await host.play({ type: "remove", target: kim });
    await advanceTo(table, "over");
    await table.endBeats();
    await see(pages[ann], "wins too");
    await check("result", /^Victory/);
  }, 600_000);

  test("an open vote carries its reason, and a captain's counts for more", async () => {
    const rules = { start: "day", captain: "one-and-a-half", selfVote: true };
    const table = await seatTable(parlour, "TTTTM", rules);
    const { pages, check } = await watched(table, [0]);
    await table.advance();
    await table.host.play({ type: "appoint", target: 0 });
    await table.endBeats();
    await tap(pages[0], "Claim or accuse");
    await tapName(pages[0], 4);
    await tap(pages[0], "Accuse Eve");
    await see(pages.shared, /Ann accuse[sd] Eve/);
    await table.advance();
    await see(pages[0], "You have 1.5 votes.");
    await tap(pages[0], "Give a reason");
    await pages[0].getByLabel("Why?").fill("<i>Somebody</i> must go");
    await tapName(pages[0], 0);
    await see(pages.shared, "<i>Somebody</i> must go");
    expect(await pages.shared.locator(".mafia-leading .mafia-count").innerText()).toBe("1.5");
    await check("open-vote", "The vote");
  });

  test.each([
    { side: "alone", deal: ["serial-killer", ..."MTTT"], title: "Ann wins alone", own: "You won!" },
    { side: "lovers", deal: ["cupid", ..."MTTT"], title: /lovers/, own: "You won!" },
    { side: "nobody", deal: ["hunter", ..."MTTT"], title: "Nobody wins", own: "You lost" },
  ])("the result is told when the winner is $side", async ({ side, deal, title, own }) => {
    const table = await seatTable(parlour, deal, { ending: "wipeout" });
    const { pages, check } = await watched(table, [0]);
    await table.advance();
    if (side === "lovers") {
      await table.act(0, "link", 0, { second: 1 });
      await table.advance();
    }
    for (const target of [2, 3, 4]) await table.host.play({ type: "remove", target });
    if (side === "nobody") {
      await table.advance();
      await table.act(0, "shoot", 1);
    }
    await table.endBeats();
    await check(`result-${side}`, title);
    await see(pages[0], own);
  });

  test("a hidden hunter's turn, and a wolf's powers, look like anyone's outside the strip", async () => {
    const drawn = (page) =>
      page.evaluate(() => {
        const main = document.querySelector("main").cloneNode(true);
        // The narrator's words are picked by the room's code, and the fixed deal's toasts fade.
        for (const own of main.querySelectorAll(".strip, .mafia-narration, .toast")) own.remove();
        return main.innerHTML.replace(/ (id|for|aria-\w+by)="[^"]*"/g, "");
      });
    const seen = [];
    for (const first of [
      ["hunter", "T", "M", "T"],
      ["T", "hunter", "T", "M"],
    ]) {
      const rules = { start: "day", reveal: "none", confess: true };
      const table = await seatTable(parlour, [...first, "knight", "T"], rules);
      const [dying, other] = [await table.open(0), await table.open(2)];
      await table.advance();
      await tap(other, "Use a power");
      await other.getByRole("dialog").locator("img").first().waitFor();
      await tap(other, "Confess");
      await other.getByRole("button", { name: "Confess: do it now", disabled: false }).waitFor();
      const powers = await drawn(other);
      await table.host.play({ type: "verdict", target: 0 });
      await table.endBeats();
      await tapName(dying, 5);
      await dying.getByRole("button", { name: "Shoot Fay", disabled: false }).waitFor();
      seen.push({ powers, turn: await drawn(dying) });
    }
    expect(seen[0]).toEqual(seen[1]);
  });

  test("a night that drags says why, and offers the host its end", async () => {
    const table = await seatTable(parlour, "TTTTM");
    await table.host.shareHost(table.seats[0].me.id);
    const screen = await parlour.television();
    await screen.clock.install();
    await screen.goto(`${parlour.link(table.host.code)}#screen`);
    const phone = await table.open(0, { prepare: (page) => page.clock.install() });
    await table.advance();
    for (const page of [screen, phone]) {
      await heading(page, "Night falls");
      await eventually(async () => {
        await page.clock.runFor(5000);
        return page.getByText(/cannot agree|taking a long time/).count();
      }).toBe(1);
    }
    await shot(screen, "day-dragging-shared");
    await shot(phone, "day-dragging-host");
    await tap(phone, "Stop waiting");
    await eventually(() => table.host.room.skip?.step).toBe(table.host.view.step);
  });
});
