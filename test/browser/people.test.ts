// Guests who go home, come back, or are not wanted, as the host sees them.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { closeSheet, menu, sheetGone, useGuests } from "./guests.ts";
import { describeInBrowser, eventually, see, shot, tap, told, useParlour } from "./harness.ts";

const SEVEN = ["mafia", "detective", "healer", ...Array(4).fill("townsperson")];

const buttons = (page: Page, name: RegExp) =>
  page.locator("dialog[open]").last().getByRole("button", { name }).allTextContents();

describeInBrowser("people who come and go", () => {
  const parlour = useParlour({ pace: 0.05 });
  const guests = useGuests(parlour);

  async function party(names = ["Ben", "Cat", "Dev", "Eve", "Flo"]) {
    const { page: host, code } = await parlour.host("classic");
    const others = await guests.join(code, names);
    const ann = await guests.behind(host);
    const dealtIn = () => ann.view?.players.map(({ name }) => name);
    return { host, code, ann, others, dealtIn };
  }

  async function knock(code: string, name: string, on?: Page): Promise<Page> {
    const page = on ?? (await parlour.phone());
    await page.goto(parlour.link(code));
    await page.getByLabel("Your name").fill(name);
    await tap(page, "Join");
    return page;
  }

  async function askAs(code: string, name: string): Promise<Page> {
    const page = await knock(code, name);
    await tap(page, "ask for my seat");
    await see(page, /Asking for/);
    return page;
  }

  test("a shared screen is named as one, and is offered no seat and no console", async () => {
    const { host, code, ann } = await party();
    await parlour.show(code);
    const wide = await parlour.television();
    await wide.goto(parlour.link(code));
    await tap(wide, "Just watch");
    await eventually(() => ann.room.members).toHaveLength(8);
    await ann.start();
    await guests.join(code, ["Zoe"]);
    await menu(host, "People", /^Ben/);
    await see(host, "Give the seat to Zoe");
    expect(await buttons(host, /^Give the seat/)).toHaveLength(2);
    await closeSheet(host);
    await menu(host, "People", /^Shared screen 2/);
    await see(host, "Remove from the room");
    expect(await buttons(host, /narrator/)).toEqual([]);
  });

  test("a ghost who comes back in the same browser, under another name, gets no seat", async () => {
    const { host, code, ann } = await party();
    const ghost = await parlour.join(code, "Gus");
    const [nan] = await guests.join(code, ["Nan"]);
    await ann.setNarrator(nan.me.id);
    await eventually(() => nan.me.narrator).toBe(true);
    await nan.start({ deal: SEVEN, moves: [{ type: "remove", target: 6 }] });
    await eventually(() => ann.view?.players[6].alive).toBe(false);
    await menu(ghost, "Leave the room", "Leave the room");
    await see(ghost, "Host a game");
    await parlour.join(code, "Zoe", ghost);
    await menu(host, "People", /^Cat/, "Give the seat to Zoe", "Give the seat to Zoe");
    await told(host, "They have seen other secrets");
  });

  test("Start names those who are away, and asks only once", async () => {
    const { host, ann, others, dealtIn } = await party();
    for (const other of others.slice(0, 2)) other.close();
    await eventually(() => ann.room.members.filter(({ connected }) => connected)).toHaveLength(4);
    await tap(host, "Start the game");
    await see(host, "2 players are away");
    await shot(host, "people-away");
    await host.getByLabel(/Leave out .?Cat/).click();
    await tap(host, /Play without .?Ben/);
    await tap(host, "Deal the cards");
    await eventually(dealtIn).toEqual(["Ann", "Cat", "Dev", "Eve", "Flo"]);
    await menu(host, "Deal again", "Deal again", "Play with everyone");
    await eventually(() => ann.room.matches).toBe(2);
  });

  test("Play again offers to leave out a guest who went home", async () => {
    const { host, ann, others, dealtIn } = await party();
    await ann.start();
    while (!ann.view?.result) await ann.play({ type: "advance" });
    others[0].close();
    await eventually(() => ann.room.members[1].connected).toBe(false);
    await tap(host, "Play again");
    await see(host, /Ben.? is away/);
    await shot(host, "people-away-one");
    await tap(host, /Play without .?Ben/);
    await eventually(dealtIn).toEqual(["Ann", "Cat", "Dev", "Eve", "Flo"]);
  });

  test("a narrator's names with no phone stop the start, once Parlour narrates", async () => {
    const { host, ann } = await party([]);
    await ann.setNarrator(ann.me.id);
    for (const name of ["Ben", "Cat", "Dev", "Eve"]) await ann.addPlayer(name);
    await ann.setNarrator(null);
    await see(host, "4 players have no phone to play on");
    expect(await host.getByRole("button", { name: /^Start/ }).count()).toBe(0);
    await tap(host, /Find a phone for .?Ben/);
    await see(host, "Whose phone?");
  });

  test("a seat that is asked for twice goes to the browser that is still open", async () => {
    const { host, code, ann } = await party(["O'Dell", "Cat", "Dev", "Eve"]);
    await ann.start();
    const closed = await askAs(code, "O'Dell");
    const open = await askAs(code, "O'Dell");
    await tap(host, "Decide");
    await shot(host, "people-rivals");
    await shot(open, "people-rival");
    const offered = await buttons(host, /^Give the seat/);
    const { id } = (await guests.behind(open)).me;
    await closed.close();
    await eventually(() => ann.room.members.at(-2)?.connected).toBe(false);
    await tap(host, "Give the seat to the new device");
    await eventually(() => ann.room.members.find(({ seat }) => seat === 1)?.id).toBe(id);
    expect(offered).toEqual([id - 1, id].map((number) => `Give the seat to device ${number}`));
  });

  test("a host whose phone died in a locked room of bots gets back in with its key", async () => {
    const { host, code, ann } = await party([]);
    await menu(host, "Set up");
    await host.getByLabel("Lock the room").click();
    const key = (await host.getByText(/^[A-Z]{4}-[A-Z]{4}$/).textContent()) ?? "";
    await host.getByText("Write it down").scrollIntoViewIfNeeded();
    await shot(host, "people-lock");
    await ann.start({ fit: true });
    ann.close();
    await host.close();

    const phone = await knock(code, "Ann");
    await tap(phone, "Use the spare key");
    await eventually(parlour.server.output).toContain(`Its spare key is ${key}`);
    await shot(phone, "people-locked");
    await phone.getByLabel("Spare key").fill("BBBB");
    await tap(phone, "Join");
    await see(phone, "That is not this room’s spare key");
    await phone.getByLabel("Spare key").fill(key.toLowerCase());
    await tap(phone, "Join");
    await tap(phone, "ask for my seat");
    await see(phone, "Nobody is here to ask");
    await shot(phone, "people-alone");
    await tap(phone, "Take the seat and be the host");
    await phone.locator(".held-back").waitFor();
    expect((await guests.behind(phone)).me).toMatchObject({ name: "Ann", seat: 0, host: true });
  });

  test("sitting out says how long it lasts, and a removed bot when it goes", async () => {
    const { host, ann } = await party(["Ben"]);
    await menu(host);
    await host.getByRole("switch", { name: /do not play.*until this is turned off/ }).waitFor();
    await closeSheet(host);
    await ann.start({ fit: true });
    await menu(host, "People", /^Barnaby/, "Remove from the room");
    await see(host, "leaves the room after it");
    await tap(host, "Remove from the room");
    await sheetGone(host);
    await menu(host, "People");
    await see(host, "leaves after this game");
  });

  test("a removed guest's device can be kept out, and let back in", async () => {
    const { host, code } = await party([]);
    const pest = await parlour.join(code, "Pest");
    await menu(host, "People", /^Pest/, "Remove from the room");
    await host.getByLabel("Keep this device out").click();
    await shot(host, "people-remove");
    await tap(host, "Remove from the room");
    await see(pest, "You are out of the room");
    await knock(code, "Angel", pest);
    await see(pest, "Only a host can let it back in");
    // From the same address.
    await parlour.join(code, "Ben");
    await menu(host, "People");
    await shot(host, "people-kept-out");
    await tap(host, /Let .?Pest.? back in/);
    await eventually(() => buttons(host, /back in/)).toEqual([]);
    await tap(pest, "Join");
    await see(pest, /You’re in, .?Angel/);
  });

  test("one device refuses a look-alike, and opens a saved list that holds both", async () => {
    const page = await parlour.phone();
    await page.goto(parlour.link());
    const names = ["O'Dell", "O’Dell", "Ada", "Ben", "Cat"];
    const saved = { stage: "players", rules: "classic", names, way: "pass", room: null };
    const flags = { firstOutNarrates: false, countsAloud: false, countsTwice: false };
    await page.evaluate(
      (evening) => localStorage.setItem("parlour.device.v1", evening),
      JSON.stringify({ ...saved, ...flags }),
    );
    await page.goto(parlour.link("#device"));
    await page.reload();
    await page.getByRole("textbox").fill("\u0410da");
    await page.keyboard.press("Enter");
    await see(page, "already has that name");
    await page.getByRole("textbox").fill("");
    await tap(page, /^Start/);
    await tap(page, "Deal the cards");
    await page.getByRole("button", { name: /I am .?O.Dell/ }).waitFor();
  });
});
