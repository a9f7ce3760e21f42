// A club's evening from the first guest to the group chat, by taps.
import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { expect, onTestFinished, test } from "vitest";
import { closeSheet, menu, sheetGone, useGuests } from "./guests.ts";
import { deal, describeInBrowser, eventually, see, shot, tap, useParlour } from "./harness.ts";
import { addBorrower, handBack, takePhone } from "./lending.ts";
import { answerByTaps } from "./mafia-night.ts";
import { heading, holdingCard, NAMES, tapName } from "./mafia-table.ts";
import { tapOnce } from "./reversal-taps.ts";

const FORMULA = "=1+1";
const OWNERS = [...NAMES.slice(0, 8), FORMULA];
const LENDERS = { Jon: "Ben", 小明: "Dev" };
const RESEATED = ["Hal", "Ann", "小明", "Dev", FORMULA, "Gus", "Ben", "Jon", "Cat", "Fay", "Eve"];
const SITTING_OUT = OWNERS.slice(2);

/** A person is a name, the phone that they use, and a connection that sees what they may. */
const pickUp = ({ name, page, shares }) => (shares ? takePhone(page, name) : undefined);

/** What each player does, if the table means one side to win. */
function moveFor({ view }, people, winner) {
  const living = people.map(({ seen }) => seen.view).filter((v) => v.players[v.you].alive);
  const first = (role) => living.find((v) => v.players[v.you].role === role)?.you;
  const victim = first("townsperson");
  const lynched = winner === "town" ? first("mafia") : victim;
  const has = (type, isWanted = () => true) =>
    view.moves.find((move) => move.type === type && isWanted(move));
  if (view.phase === "vote") return has("vote", ({ target }) => target === lynched) ?? has("vote");
  if (view.phase !== "night") return has("ready");
  return (
    has("kill", ({ target }) => target === victim) ??
    view.moves.find(({ target }) => target !== victim)
  );
}

async function playMafia(people, winner, atFirstVote) {
  const table = people[0].seen;
  let interruption = atFirstVote;
  while (!table.view.result) {
    const { step, phase } = table.view;
    for (const { seen } of people) await eventually(() => seen.view?.step).toBe(step);
    const moves = people.map(({ seen }) => moveFor(seen, people, winner));
    for (const [at, person] of people.entries()) {
      const [move, { page, seen }] = [moves[at], person];
      // An answer comes after every earlier move has been shown, and one may have closed the step.
      await seen.standings();
      if (!move || seen.view.step !== step) continue;
      const { view } = seen;
      await pickUp(person);
      if (phase === "night") {
        await page.locator(".strip-hold").waitFor();
        await answerByTaps(page, view, move);
      } else if (phase === "vote") {
        await heading(page, "The vote");
        await tapName(page, move.target);
      } else if (phase === "deal") {
        await holdingCard(page, () => {});
        await tap(page, "I know my card");
      } else {
        await tap(page, "I have heard enough");
      }
      await eventually(() => seen.view.players[view.you]).not.toEqual(view.players[view.you]);
      if (person.shares) await handBack(page);
      if (phase !== "vote" || !interruption || person.name !== "Jon") continue;
      await interruption();
      interruption = undefined;
    }
    await eventually(() => table.view.step).not.toBe(step);
  }
}

async function playReversal(people) {
  const table = people[0].seen;
  while (!table.view.result) {
    const { step, tables } = table.view;
    const person = people.find(({ seen }) => seen.me.seat === tables[0].awaited);
    await pickUp(person);
    while (table.view.step === step) await tapOnce(person.page);
  }
}

describeInBrowser("a club's evening", () => {
  const parlour = useParlour({ pace: 0.05 });
  const guests = useGuests(parlour);

  test("is three games on nine phones for eleven people, and ends in the right standings", async () => {
    const { page: host, code } = await parlour.host("classic", OWNERS[0]);
    const phones = { [OWNERS[0]]: host };
    for (const name of OWNERS.slice(1)) phones[name] = await parlour.join(code, name);
    const screen = await parlour.show(code);
    await addBorrower(phones.Ben, "Jon");
    await addBorrower(host, "小明", "Dev");

    const people = [];
    for (const name of [...OWNERS, ...Object.keys(LENDERS)]) {
      const page = phones[LENDERS[name] ?? name];
      const owner = await guests.behind(page);
      const { id } = owner.room.members.find((member) => member.name === name);
      const seen = name in LENDERS ? await owner.borrow(id) : owner;
      onTestFinished(seen.close);
      people.push({ name, page, seen, shares: Object.entries(LENDERS).flat().includes(name) });
    }
    const table = people[0].seen;
    const called = (name) => people.find((person) => person.name === name);

    // The test keeps its own score, from what the players were shown.
    const score = new Map(people.map(({ name }) => [name, { name, games: 0, wins: 0 }]));
    const bySide = [];
    function keepScore() {
      const { players, result } = table.view;
      for (const { name } of players) score.get(name).games++;
      for (const seat of result.winners) score.get(players[seat].name).wins++;
      bySide.push(...result.winners.map((seat) => `${players[seat].name} ${result.side}`));
    }
    async function changeTo(preset) {
      await tap(host, "Change game or players");
      await menu(host, "Set up", "Change the game");
      await host.locator(`dialog[open] [data-preset="${preset}"]`).click();
      await sheetGone(host);
    }
    async function toggleSittingOut() {
      for (const name of SITTING_OUT) {
        await tap(phones[name], "Menu");
        await phones[name].getByRole("switch", { name: /do not play/ }).click();
        await closeSheet(phones[name]);
      }
    }
    async function dealTo(count) {
      await eventually(() => table.room.table.players).toBe(count);
      await deal(host);
      for (const { seen } of people) await eventually(() => seen.view?.players.length).toBe(count);
    }

    await shot(screen, "evening-lobby");
    await dealTo(11);
    await playMafia(people, "mafia", async () => {
      const pages = [...Object.values(phones), screen];
      const isReconnecting = (page) => page.getByText(/Reconnecting/).count();
      await parlour.server.kill("SIGKILL");
      await eventually(() => isReconnecting(screen)).toBe(1);
      await parlour.server.restart();
      await phones.Dev.reload();
      for (const page of pages) await eventually(() => isReconnecting(page)).toBe(0);
      for (const { seen } of people) await eventually(() => seen.status).toBe("connected");
    });
    expect(table.view.result.side).toBe("mafia");
    keepScore();

    await changeTo("reversal");
    await toggleSittingOut();
    await dealTo(4);
    await playReversal(people);
    keepScore();

    await changeTo("jinro");
    await toggleSittingOut();
    await eventually(() => table.room.table.players).toBe(11);
    await menu(host, "Seats", "Everyone taps in turn");
    for (const [before, name] of RESEATED.entries()) {
      await eventually(() => table.room.seatCall?.length).toBe(before);
      await tap(called(name).page, called(name).shares ? `${name} is next` : /^(I’m next|Ann)/);
    }
    await eventually(() => table.room.seatCall).toBeNull();
    await dealTo(11);
    expect(table.view.players.map(({ name }) => name)).toEqual(RESEATED);
    await playMafia(people, "town");
    expect(table.view.result.side).toBe("town");
    keepScore();
    await heading(screen, "Victory for the village");
    await shot(screen, "evening-result");

    const { Eve: guest } = phones;
    const byName = (rows) => Object.fromEntries(rows.map((row) => [row.name, row]));
    const expected = Object.fromEntries(score);
    await menu(guest, "Standings");
    const column = async (selector) => {
      const cells = guest.locator(`.standings-table tbody ${selector}`);
      await eventually(() => cells.count()).toBe(11);
      return cells.allTextContents();
    };
    const wins = (await column(".standings-wins")).map(Number);
    const games = (await column(".standings-games")).map(Number);
    const names = await column(".standings-name bdi");
    expect(byName(names.map((name, at) => ({ name, games: games[at], wins: wins[at] })))).toEqual(
      expected,
    );
    expect(wins).toEqual([...wins].sort((a, b) => b - a));
    await shot(guest, "evening-standings");

    const [download] = await Promise.all([
      guest.waitForEvent("download"),
      tap(guest, "Download CSV"),
    ]);
    const csv = readFileSync(await download.path(), "utf8");
    const rows = Papa.parse(csv, { header: true, skipEmptyLines: true, dynamicTyping: true }).data;
    expect(rows.map(({ name }) => name)).toEqual(names.map((name) => name.replace(/^=/, "'=")));
    expect(rows.map((row) => [row.games, row.wins])).toEqual(
      names.map((_, at) => [games[at], wins[at]]),
    );
    for (const side of ["town", "mafia", "support", "oppose"]) {
      const counts = names.map((name) => bySide.filter((win) => win === `${name} ${side}`).length);
      expect(rows.map((row) => row[`wins_as_${side}`] ?? 0)).toEqual(counts);
    }
    await closeSheet(guest);

    await tap(guest, "Share the recap");
    const picture = guest.locator(".recap-picture img");
    await eventually(() => picture.evaluate((image) => image.naturalWidth)).toBe(1080);
    const recap = await guest.getByLabel("The recap as text").inputValue();
    const { players, events } = table.view;
    const wolves = players.filter(({ role }) => role === "mafia").map(({ name }) => name);
    const deaths = events.filter(({ type }) => type === "lynched");
    expect(recap).toMatch(/^🏆 Victory for the village/i);
    expect(recap).toContain(`Werewolf: ${wolves.join(", ")}`);
    expect(deaths).toHaveLength(wolves.length);
    for (const { seat } of deaths) expect(recap).toContain(`${players[seat].name} was voted out`);
    await shot(guest, "evening-recap");
    await closeSheet(guest);

    // The game that the crash interrupted opens whole.
    await menu(guest, "Standings");
    await guest.getByRole("radio", { name: "Past games" }).check();
    await eventually(() => guest.locator(".past-game").count()).toBe(3);
    await guest.locator(".past-game").last().click();
    await see(guest, /Victory for the mafia/i);
  }, 1_200_000);
});
