import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { createRoom } from "../../src/client/index.ts";
import {
  atCue,
  cardsOf,
  enterNames,
  FOURTEEN,
  hurry,
  narrate,
  tapPrimary,
  tapSeats,
} from "./console-table.ts";
import savedByV1 from "./device-saved-v1.json" with { type: "json" };
import { setUp } from "./device-site.ts";
import { closeSheet, useGuests } from "./guests.ts";
import { tapTwice } from "./hands.ts";
import {
  describeInBrowser,
  eventually,
  expectAccessible,
  inRoom,
  see,
  shot,
  tap,
  useParlour,
} from "./harness.ts";
import { loadVoices, saidOn, standInSpeech } from "./speech.ts";

const TWELVE = FOURTEEN.slice(0, 12);

describeInBrowser("the narrator's console", () => {
  const parlour = useParlour({ pace: 0.05 });
  const guests = useGuests(parlour);

  /** A host who narrates from their phone, for players who have none. */
  async function hostNarrates(preset: string, names: string[]) {
    const { page, code } = await parlour.host(preset, "Nora");
    await hurry(page);
    await standInSpeech(page);
    await page.reload();
    await tap(page, "Set up");
    await page.getByLabel("Who narrates?").selectOption({ index: 2 });
    await closeSheet(page);
    await shot(page, "console-lobby");
    await tap(page, "Add names");
    await enterNames(page, names);
    await shot(page, "console-names");
    await tap(page, "Done");
    await tap(page, "Deal");
    await shot(page, "console-ways");
    return { page, code, room: await guests.behind(page) };
  }

  const said = (page: Page) => page.locator(".cue-say").innerText();

  test("runs a whole game with real cards, through a reload and wrong taps", async () => {
    const deal = cardsOf("TTMTDTTMHTTT");
    const { page, room } = await hostNarrates("midnight-crew", TWELVE);
    await tap(page, "Real playing cards");
    for (const card of ["2 × Jack", "1 × Ace", "1 × King", "8 × number card"])
      await see(page, card);
    await expectAccessible(page);
    const name = "console";

    await narrate(page, { deal, name, until: /answer/ });
    await see(page, "is with the Midnight Crew");
    expect(await page.locator(".cue-thumb.down").count()).toBe(1);
    await narrate(page, { deal, name, until: /who\/healer/ });
    await tapSeats(page, 0);
    await atCue(page, "heal/0");
    await page.reload();
    await atCue(page, "heal/0");
    await tap(page, "Undo");
    await atCue(page, "who/healer");
    await narrate(page, { deal, name, until: /dawn/ });
    await see(page, "Lee dies tonight");
    expect(room.view).toBeNull();

    // Undo reaches back through the start of the match, into the night in which the deal was learnt.
    await tapPrimary(page);
    await atCue(page, "news/killed/11");
    expect(await said(page)).toContain("Act 2. Everyone, open your eyes.");
    await see(page, "Lee's card stays face down");
    await tap(page, "Undo");
    await eventually(() => room.view).toBeNull();
    await atCue(page, "night/1/dawn");

    const ids = await narrate(page, { deal, name, lynch: [4] });
    expect(ids.filter((id) => id.startsWith("night/2"))).toEqual(
      ["dusk", "kill", "pretend/detective", "heal/8", "dawn"].map((key) => `night/2/${key}`),
    );
    await see(page, "Victory for the Felt");
    expect((await room.record()).deal).toEqual(deal);
    await tap(page, "Play again");
    await see(page, "Add names");
  });

  test("goes on with real cards that the first release was learning", async () => {
    const { page } = await hostNarrates("classic", TWELVE.slice(0, 8));
    await tap(page, "Real playing cards");
    await atCue(page, "cards/pull");
    const [{ cards, notes }] = savedByV1["parlour.console.v1"];
    await page.evaluate(
      (old) => {
        const [journal] = JSON.parse(localStorage.getItem("parlour.console.v1"));
        const kept = {
          ...journal,
          cards: { ...journal.cards, rules: old.rules },
          notes: old.notes,
        };
        localStorage.setItem("parlour.console.v1", JSON.stringify([kept]));
      },
      { rules: cards.rules, notes: { ...notes, "cards/meaning": [0] } },
    );
    await page.reload();
    await see(page, "Hal dies tonight");
  });

  test("takes a double tap on a name as one answer", async () => {
    const { page } = await hostNarrates("classic", TWELVE.slice(0, 7));
    await tap(page, "Real playing cards");
    await narrate(page, { deal: cardsOf("TTMDHTT"), until: /who\/detective/ });
    const name = page.locator('.picker-name[data-seat="3"]');
    await tapTwice(name, () => atCue(page, "investigate/3"));
    await atCue(page, "investigate/3");
  });

  test("hands itself to the first one out, with real cards that nobody entered", async () => {
    const deal = cardsOf("TMTHTTMDT");
    const { page, room } = await hostNarrates("killer-in-the-night", TWELVE.slice(0, 8));
    await tap(page, "the first one out narrates");
    await see(page, "2 × black Queen");
    await loadVoices(page);
    await narrate(page, { deal, name: "first-out", until: /first-out\/day/ });
    const spoken = await saidOn(page);
    expect(spoken).toContain("Killers, open your eyes, and see who is with you.");
    expect(spoken.slice(-3)).toEqual([
      "Ten",
      "Killers, close your eyes.",
      "Everyone, open your eyes.",
    ]);

    // The phone's owner plays too, in the last seat, and is not the one who goes.
    await see(page, "Nora");
    await tapSeats(page, 3);
    const ids = await narrate(page, { deal, name: "first-out", lynch: [3, 0, 2] });
    expect(ids.slice(0, 7)).toEqual([
      "cards/card/3",
      ...["dusk", "who/mafia", "kill", "who/detective", "investigate/7", "answer/7"].map(
        (key) => `night/1/${key}`,
      ),
    ]);
    expect(ids).toContain("showdown/end");
    await see(page, "Victory for the town");
    const record = await room.record();
    expect(record.deal).toEqual(deal);
    expect(record.moves[1]).toEqual({ type: "verdict", target: 3 });
  });

  test("deals by shoulders, moves for any seat, and asks before a death", async () => {
    const { page, room } = await hostNarrates("classic", TWELVE.slice(0, 8));
    await tap(page, "Parlour deals");
    await tap(page, "Deal the cards");
    await narrate(page, { deal: [], name: "dealt", until: /shoulders/ });
    await eventually(() => room.view).not.toBeNull();
    const deal = room.view.players.map(({ role }) => role);
    const tapped = page.locator('.cue-shoulders[data-role="mafia"] .token-name');
    expect(await tapped.allInnerTexts()).toEqual(TWELVE.filter((_, at) => deal[at] === "mafia"));
    await narrate(page, { deal, name: "dealt", until: /talk/ });

    await tap(page, "Players");
    await shot(page, "console-players");
    await expectAccessible(page);
    const seat = deal.indexOf("healer");
    await page.locator(`dialog .picker-name[data-seat="${seat}"]`).click();
    await tap(page, "Is ready");
    await eventually(() => room.view.players[seat].ready).toBe(true);
    await page.locator(`dialog .picker-name[data-seat="${seat}"]`).click();
    await tap(page, "Take out of the game");
    await see(page, "cannot hide it again");
    expect(room.view.players[seat].alive).toBe(true);
    await tap(page, "Take out of the game");
    await atCue(page, `news/removed/${seat}`);
    await tap(page, "Undo");
    await eventually(() => room.view.players[seat].alive).toBe(true);
  });

  test("is offered on one device from the home page, and tells the server nothing", async () => {
    const page = await parlour.phone();
    const sockets = [];
    page.on("websocket", (socket) => sockets.push(socket.url()));
    await page.goto(parlour.link());
    await tap(page, "Play on one device");
    await see(page, "Pick a game");
    await setUp(page, "werewolf", "Narrate from it", TWELVE);
    await tap(page, "Real playing cards");
    await narrate(page, { deal: cardsOf("TTMTDTTMHTTT"), until: /who\/healer/ });
    await page.reload();
    await atCue(page, "meeting/who/healer");
    await narrate(page, { deal: cardsOf("TTMTDTTMHTTT"), until: /talk/ });
    expect(sockets).toEqual([]);
  });

  test("goes to the first player out at a table of phones, who can hand it back", async () => {
    const settings = { firstOutNarrates: true, remote: false };
    const host = await createRoom(parlour.server.url, { rules: { start: "day" }, settings });
    const page = await parlour.join(host.code, "Ann");
    const others = await guests.join(host.code, TWELVE.slice(1));
    await host.start();
    await host.play({ type: "advance" });
    await host.play({ type: "verdict", target: 0 });
    await see(page, "You narrate now");
    await shot(page, "console-hand-over");
    expect(await page.locator(".picker-name").count()).toBe(0);
    await tap(page, "Start narrating");

    const deal = ["out", ...others.map(({ view }) => view.players[view.you].role)];
    await see(page, "The players are choosing on their phones");
    await shot(page, "console-night-on-phones");
    await narrate(page, { deal, until: /talk/ });
    await tap(page, "Vote on phones");
    const [voter] = others.filter(({ view }) => view.players[view.you].alive);
    await eventually(() => voter.view.phase).toBe("vote");
    await voter.play(voter.view.moves[0]);
    await page.locator(".mafia-tally").waitFor();
    await shot(page, "console-phones");
    await page.reload();
    await inRoom(page);
    await tap(page, "Players");
    await tap(page, "Let Parlour narrate again");
    await eventually(() => host.room.narrator).toBeNull();
    await see(page, "Hold to see every secret");
    host.close();
  });
});
