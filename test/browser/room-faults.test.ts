// When things go wrong at a party, as the people there see it.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { closeSheet, menu, playUntil, useGuests } from "./guests.ts";
import { describeInBrowser, eventually, see, shot, tap, told, useParlour } from "./harness.ts";

/** Stands between a page and the server, to lose or to delay what passes without closing. */
async function wiretap(page: Page) {
  const line = { isDead: false, held: null as (() => void)[] | null };
  await page.routeWebSocket(/socket$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => line.isDead || server.send(frame));
    server.onMessage((frame) => {
      if (line.held) line.held.push(() => socket.send(frame));
      else if (!line.isDead) socket.send(frame);
    });
  });
  return line;
}

describeInBrowser("when things go wrong", () => {
  const parlour = useParlour({ pace: 0.05 });
  const guests = useGuests(parlour);

  /** Ann hosts and Ben joins, on pages. The cards are dealt to them and five more. */
  async function party(bensPhone?: Page, start: "night" | "day" = "night") {
    const { page: host, code } = await parlour.host("classic");
    const guest = await parlour.join(code, "Ben", bensPhone);
    const others = await guests.join(code, ["Cat", "Dev", "Eve", "Flo", "Gus"]);
    const ann = await guests.behind(host);
    await ann.setRules({ start });
    await ann.start();
    await guest.locator(".held-back").waitFor();
    return { host, guest, code, ann, others };
  }

  test("a phone whose socket died says so, and comes back to its seat and a fresh view", async () => {
    const phone = await parlour.phone();
    const line = await wiretap(phone);
    const { ann } = await party(phone);
    line.isDead = true;
    await ann.play({ type: "advance" });
    await phone.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await see(phone, "Reconnecting");
    expect(await phone.getByRole("heading", { level: 1 }).textContent()).toBe("The deal");
    await shot(phone, "room-reconnecting");
    line.isDead = false;
    await see(phone, "Night falls");
    expect(await phone.getByText("Reconnecting").count()).toBe(0);
    const ben = await guests.behind(phone);
    await phone.locator(".held-back").waitFor();
    expect(ben.me).toMatchObject({ name: "Ben", seat: 1 });
  });

  test("a name alone gets no seat: the host moves it, in public, and the old phone is out", async () => {
    const { host, guest, code, others } = await party();
    const role = (await guests.behind(guest)).view?.players[1].role;
    const fresh = await parlour.phone();
    await fresh.goto(parlour.link(code));
    await fresh.getByLabel("Your name").fill("ben");
    await tap(fresh, "Join");
    await tap(fresh, "ask for my seat");
    await see(fresh, "Asking for Ben’s seat");
    const asking = await guests.behind(fresh);
    expect(asking.view?.you).toBe(null);
    await shot(fresh, "room-asking");
    await see(host, "A new device says it is Ben");
    await shot(host, "room-asked");
    await tap(host, "Decide");
    await see(host, "still connected");
    await shot(host, "sheet-asked");
    await tap(host, "Give the seat to the new device");

    await fresh.locator(".held-back").waitFor();
    await eventually(() => asking.view?.players[1].role).toBe(role);
    await told(host, "Ben has moved to a new device");
    await eventually(() => others[0].room.notices.at(-1)?.type).toBe("moved-device");
    await see(guest, "You are out of the room");
    await guest.reload();
    await see(guest, "You are invited");
  });

  test("when the host has gone, a player takes over and the game goes on", async () => {
    const { host, guest, ann } = await party();
    ann.close();
    await host.close();
    await see(guest, "The host has gone");
    await shot(guest, "room-host-gone");
    await tap(guest, "Become the host");
    await told(guest, "Ben is now a host");
    await menu(guest, "Skip this step");
    await see(guest, "Night falls");
  });

  test("a seat goes to a bot or a late arrival, and a player can be taken out", async () => {
    const { host, guest, code, ann } = await party();
    await menu(guest, "Leave the room", "Leave the room");
    await see(guest, "Host a game");
    expect(await guest.getByText("Back to room").count()).toBe(0);
    await see(host, "Ben has left an empty seat");
    await tap(host, "Decide");
    await tap(host, "Give the seat to a bot");
    await shot(host, "sheet-confirm");
    await tap(host, "Give the seat to a bot");
    await told(host, "A bot now plays for Ben");

    const zoe = await parlour.join(code, "Zoe");
    await see(zoe, "You are watching");
    await menu(host, "People");
    await see(host, "plays for Ben · bot");
    await shot(host, "sheet-people");
    await tap(host, /^Cat/);
    await shot(host, "sheet-seat");
    await tap(host, "Give the seat to Zoe");
    await tap(host, "Give the seat to Zoe");
    await told(zoe, "Zoe now plays for Cat");
    await zoe.locator(".held-back").waitFor();

    await menu(host, "People", /^Dev/, "Take out of this game", "Take out of this game");
    await eventually(() => ann.view?.players[3].alive).toBe(false);
  });

  test("a player for whom a bot stood in is back in one tap of the host's", async () => {
    const { host, guest, code } = await party();
    await guest.close();
    await menu(host, "People", /^Ben/, "Give the seat to a bot", "Give the seat to a bot");
    await told(host, "A bot now plays for Ben");
    const phone = await parlour.phone();
    await phone.goto(parlour.link(code));
    await phone.getByLabel("Your name").fill("Ben");
    await tap(phone, "Join");
    await tap(phone, /ask for my seat/);
    await tap(host, "Decide");
    await tap(host, "Give the seat to the new device");
    await phone.locator(".held-back").waitFor();
    const { me, room } = await guests.behind(phone);
    expect(me).toMatchObject({ name: "Ben", seat: 1 });
    expect(room.members.filter(({ bot }) => bot)).toEqual([]);
  });

  test("the host deals again, to a late arrival too, or abandons the game", async () => {
    const { host, guest, code, ann } = await party();
    await ann.play({ type: "advance" });
    const late = await parlour.join(code, "Zoe");
    await see(late, "You are watching");
    await shot(late, "room-late");
    expect(await late.locator(".held-back").count()).toBe(0);
    await menu(host);
    await shot(host, "sheet-menu");
    await tap(host, "Deal again");
    await tap(host, "Deal again");
    await told(guest, "dealt again");
    await late.locator(".held-back").waitFor();
    await menu(host, "Stop the game", "Stop the game");
    await told(guest, "Nobody wins");
    await see(guest, "You’re in, Ben");
  });

  test("the narrating is handed to a person and back, and the table is told", async () => {
    const { host, guest, code, ann } = await party();
    await guests.join(code, ["Nan"]);
    await menu(host, "People", /^Nan/, "Make them the narrator", "Make them the narrator");
    await told(guest, "Nan is now the narrator");
    await menu(host, "People", /^Nan/, "Let Parlour narrate");
    await told(guest, "Parlour is narrating again");
    await eventually(() => ann.room.narrator).toBe(null);
  });

  test("the narrating is handed to Parlour only if the phones have room for everyone", async () => {
    const { page: host, code } = await parlour.host("classic");
    await guests.join(code, ["Ben"]);
    const ann = await guests.behind(host);
    await ann.setNarrator(ann.me.id);
    // Two phones take eight. Ten are dealt enough mafia that no one removal ends the game.
    for (const name of ["Cat", "Dev", "Eve", "Flo", "Gus", "Hal", "Pip", "Quin", "Roy"])
      await ann.addPlayer(name);
    await ann.start();
    const handBack = host.getByRole("button", { name: /Let Parlour narrate/ });
    const offers = async () => {
      await tap(host, "Players");
      await host.locator("dialog[open]").waitFor();
      const inConsole = await handBack.count();
      await closeSheet(host);
      await menu(host);
      await see(host, "Deal again");
      const inMenu = await handBack.count();
      await closeSheet(host);
      await menu(host, "People", /^Ann/);
      await host.getByRole("dialog", { name: "Ann" }).waitFor();
      const inSheet = await handBack.count();
      await host.reload();
      return [inConsole, inMenu, inSheet];
    };
    expect(await offers()).toEqual([0, 0, 0]);
    await ann.play({ type: "remove", target: 7 });
    await eventually(() => ann.view?.players[7]).toMatchObject({ name: "Pip", alive: false });
    await host.reload();
    expect(await offers()).toEqual([1, 1, 1]);
    await menu(host, "Let Parlour narrate");
    await see(host, "Cat has no phone to play on");
  });

  test("a tap meant for the last ballot is refused, and the new ballot is shown", async () => {
    const phone = await parlour.phone();
    const line = await wiretap(phone);
    const { ann, others } = await party(phone, "day");
    while (ann.view?.phase !== "vote") await ann.play({ type: "advance" });
    await see(phone, "The vote");
    await phone.locator('.picker-name[data-seat="2"]').waitFor();
    line.held = [];
    await others[0].play({ seat: 2, type: "vote", target: 3 });
    await others[1].play({ seat: 3, type: "vote", target: 2 });
    await ann.play({ type: "advance" });
    await phone.locator('.picker-name[data-seat="2"]').click();
    for (const send of line.held.splice(0)) send();
    line.held = null;
    await told(phone, "Too late");
    await eventually(() => phone.locator(".picker-name").count()).toBe(2);
    expect(ann.view?.players[1].voted).toBeFalsy();
  });

  test("after a result the same people play again, and the evening's score is kept", async () => {
    const { host, guest, ann, others } = await party();
    const everyone = [ann, await guests.behind(guest), ...others];
    await playUntil(everyone, () => Boolean(ann.view?.result));
    const winners = ann.view?.result?.winners.length;
    await see(guest, "Ann can start another game");
    await shot(host, "room-after");
    await tap(host, "Play again");
    await see(guest, "The deal");
    await ann.abandon();
    await eventually(() => guest.getByText("1 win").count()).toBe(winners);
    await menu(guest, "Rules");
    await see(guest, "Tonight’s rules");
    await closeSheet(guest);
  });

  test("between a tournament's stages the room waits for people to change seats", async () => {
    const { page: host, code } = await parlour.host("reversal");
    const others = await guests.join(code, ["Ben", "Cat", "Dev", "Eve", "Flo", "Gus", "Hal"]);
    const ann = await guests.behind(host);
    await ann.start();
    await tap(host, "I’m in my new seat");
    await see(host, "Change seats. Waiting for 7 players.");
    await Promise.all(others.map((other) => other.regrouped()));
    await eventually(() => ann.room.regrouping).toEqual([]);
    await playUntil([ann, ...others], () => ann.room.regrouping.length > 0);
    await see(host, "Change seats");
    await shot(host, "room-regrouping");
    if (ann.room.regrouping.includes(0)) await tap(host, "I’m in my new seat");
    await eventually(() => ann.room.regrouping).not.toContain(0);
    await host.locator(".dock").getByRole("button", { name: "Skip" }).click();
    await host.locator(".dock").waitFor({ state: "detached" });
    await eventually(() => ann.room.regrouping).toEqual([]);
  });
});
