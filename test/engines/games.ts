// Short games, played by taps. They go by a screen's parts more than by its words.
import { expect, onTestFinished } from "vitest";
import { type Connection, createRoom, joinRoom } from "../../src/client/index.ts";
import { namesOf } from "../../src/text/mafia/names.ts";
import { appText } from "../../src/text/messages/app.ts";
import { rolesOf, rulesFor } from "../support/mafia.ts";
import type { Server } from "../support/server.ts";
import { PHONE, type Tab, TELEVISION } from "./tab.ts";

export interface Devices {
  server: Server;
  phone: Tab;
  television: Tab;
}

const PRIMARY = "main .screen-action .button.primary";
const RESULT = ".mafia-result";
const nameAt = (seat: number) => `main .picker-name[data-seat="${seat}"]`;

const readCard = (phone: Tab, part = "") =>
  phone.holding(".held-back", async () => {
    const words = await phone.read(`.held-secrets ${part}`);
    if (!part) await phone.shot("mafia-card");
    return words;
  });

function closedLater(connection: Connection): Connection {
  onTestFinished(() => connection.close());
  return connection;
}

async function enter(phone: Tab, name: string): Promise<void> {
  await phone.fill("form input", name);
  await phone.tap('form [type="submit"], .screen-action [type="submit"]');
  await phone.read("header.frame");
}

/** The phone is the detective, whose card alone draws on what was learnt. */
export async function mafiaInARoom({ server, phone, television }: Devices): Promise<void> {
  const letters = "DMTTT";
  const settings = { remote: false };
  const host = closedLater(await createRoom(server.url, { rules: rulesFor(letters), settings }));
  const shots = (name: string) => Promise.all([phone.shot(name), television.shot(`${name}-tv`)]);
  await television.open(server.port, `${host.code}#screen`, TELEVISION);
  await phone.open(server.port, host.code, PHONE);
  await enter(phone, "Ann");
  const guests = [];
  for (const name of ["Ben", "Cat", "Dev", "Eve"]) {
    guests.push(closedLater(await joinRoom(server.url, host.code, { name })));
  }
  await television.see("Eve");
  await shots("mafia-lobby");
  // Only a narrator may fix the deal.
  await host.setNarrator(host.me.id);
  await host.start({ deal: rolesOf(letters) });
  await host.setNarrator(null);

  const reach = (phase: string) => phone.waitFor(phase, () => host.view.phase === phase);
  /** Each guest who is alive makes one move. */
  async function guestsPlay(phase: string, isWanted: (move) => boolean): Promise<void> {
    await phone.waitFor(phase, () => guests.every(({ view }) => view?.phase === phase));
    for (const guest of guests) {
      const move = guest.view.moves.find(isWanted);
      if (move) await guest.play(move);
    }
  }

  expect(await readCard(phone)).toContain("Detective");
  await phone.tap(PRIMARY);
  await guestsPlay("deal", ({ type }) => type === "ready");
  await reach("night");
  await phone.tap(nameAt(1));
  await shots("mafia-night");
  await guestsPlay("night", ({ seat, target }) => target === (seat === 4 ? 3 : 4));
  await reach("discuss");
  await television.see("Day 1");
  await phone.reload();
  expect(await readCard(phone)).toMatch(/Ben\W* is guilty/);
  await host.play({ type: "advance" });
  await phone.tap(`.mafia-ballot [data-seat="1"]`);
  await phone.read('.mafia-ballot [aria-pressed="true"]');
  await shots("mafia-vote");
  await guestsPlay("vote", ({ seat, target }) => target === (seat === 1 ? 2 : 1));
  await phone.see("You won");
  await television.see("Victory for the town");
  await shots("mafia-result");
}

/** What a player of Reversal would tap next, the most pressing first. */
const NEXT_TAPS = [
  "dialog[open] .button.primary, dialog[open] .button.danger",
  "dialog[open] .picker-name, dialog[open] .rev-card-button",
  "footer .button.primary",
  ".rev-tools .button.primary",
  ".rev-hand .playable",
];

export async function reversalInARoom({ server, phone, television }: Devices): Promise<void> {
  const host = closedLater(await createRoom(server.url, { rules: "reversal" }));
  await television.open(server.port, `${host.code}#screen`, TELEVISION);
  await phone.open(server.port, host.code, PHONE);
  await enter(phone, "Ann");
  const shots = (name: string) => Promise.all([phone.shot(name), television.shot(`${name}-tv`)]);
  const hasPlayed = () =>
    host.view.events.some(({ type, seat }) => type === "played" && seat === 0);
  // The bots may settle a game before the phone has had a turn.
  do {
    await host.start({ fit: true });
    await television.waitFor("the table", () => host.view.result || television.has(".rev-board"));
    await shots("reversal");
    while (!host.view.result) {
      const { step } = host.view;
      await phone.waitFor("the next move", async () => {
        for (const selector of NEXT_TAPS) if (await phone.tryTap(selector)) break;
        return host.view.step !== step || host.view.result;
      });
    }
  } while (!hasPlayed());
  await phone.see(host.view.result.winners.includes(0) ? "You won" : "You lost");
  await television.see(host.view.result.side === "support" ? "supporters win" : "opposers win");
  await shots("reversal-result");
}

/** The page holds the whole game, and its worker judges the deck. */
export async function mafiaOnOneDevice({ server, phone }: Devices): Promise<void> {
  const names = ["Ann", "Ben", "Cat", "Dev", "Eve"];
  await phone.open(server.port, "#device", PHONE);
  await phone.tap('[data-preset="classic"]');
  await phone.tap(".device-way");
  await phone.fill(".name-list-form input", names.join(","));
  await phone.tap('.name-list-form [type="submit"]');
  await phone.read(".verdict.judged, .verdict.lopsided");
  await phone.shot("device-players");
  await phone.tap(PRIMARY);
  await phone.tap(PRIMARY, "Deal");

  const take = (name: string) => phone.tap(".device-cover .button.primary", name);
  const titles = [];
  for (const name of names) {
    await take(name);
    titles.push(await readCard(phone, ".card-title"));
    await phone.tap(".device-turn .button.primary");
  }
  const mafia = titles.indexOf(namesOf("en", { theme: "classic", names: {} }).mafia.title);
  await phone.tap(PRIMARY);
  for (const [seat, name] of names.entries()) {
    await take(name);
    await phone.tap(nameAt((seat + 1) % names.length));
    await phone.tap(".device-turn .button.primary");
  }
  // The table names the mafia, and all hands go up.
  const answers = [`${nameAt(mafia)}:not([aria-pressed="true"])`, ".cue-hands button:last-child"];
  await phone.waitFor("the result", async () => {
    const next = await phone.run(
      (selectors) => selectors.find((each) => document.querySelector(each)),
      [RESULT, ...answers, PRIMARY],
    );
    if (next && next !== RESULT) await phone.tryTap(next);
    return next === RESULT;
  });
  await phone.see("Victory for the town");
  await phone.shot("device-result");
}

/** The reader of rules files is a chunk of its own, with dependencies of its own. */
export async function loadingRules({ server, phone }: Devices): Promise<void> {
  await phone.open(server.port, "", PHONE);
  await phone.tap('[data-preset="classic"]');
  await enter(phone, "Ann");
  await phone.tap(".lobby-tools button", appText.en.lobby.rules);
  await phone.tap("dialog[open] button", "house rules");
  await phone.tap("dialog[open] summary", "load");
  await phone.waitFor("the file picker", () => phone.has('[type="file"]'));
  await phone.run((text) => {
    const picker = document.querySelector<HTMLInputElement>('[type="file"]');
    const chosen = new DataTransfer();
    chosen.items.add(new File([text], "friday.yaml"));
    picker.files = chosen.files;
    picker.dispatchEvent(new Event("change", { bubbles: true }));
  }, "extends: classic # as usual\nname: Friday\n  night\ntie: lot\n");
  await phone.see("Friday night");
}
