import { expect, it } from "vitest";
import { LIMITS } from "../../src/rooms/limits.ts";
import { dealFixed, gather, playToEnd, refused, settle } from "../support/party.ts";

const DEAL = ["mafia", "mafia", "detective", "healer", "townsperson", "townsperson", "townsperson"];
const texts = (connection) => connection.chat.map((line) => line.text);
const numbered = (count) => Array.from({ length: count }, (_, line) => `line ${line}`);

async function dealt() {
  const party = await gather({ people: 7, rules: "midnight-crew" });
  await dealFixed(party.host, DEAL);
  return party;
}

it("shows a whole game's talk to one who reloads", async () => {
  const { host, players, resume } = await dealt();
  for (const line of numbered(120)) await players[2].say("table", line);
  expect(texts(await resume(host.code, players[3].token))).toEqual(numbered(120));
});

it("lets the oldest line go past the limit, and carries fewer into the next game", async () => {
  const { host, players, resume } = await dealt();
  const said = numbered(LIMITS.chatLines + 1);
  for (const line of said) await players[2].say("table", line);
  expect(texts(await resume(host.code, players[3].token))).toEqual(said.slice(1));
  await host.play({ type: "advance" });
  await players[0].say("mafia", "it must not take a public line's place");
  await host.dealAgain();
  await settle();
  expect(texts(players[3])).toEqual(said.slice(-LIMITS.earlierChatLines));
  expect(texts(players[3]).length).toBeLessThan(LIMITS.chatLines);
});

it.each([
  ["classic", 5],
  ["reversal", 4],
])("lets latecomers to %s talk, unheard by players and screens", async (rules, people) => {
  const { host, players, join, resume } = await gather({ people, rules });
  await host.start();
  const late = await join(host.code, { name: "Late" });
  const later = await join(host.code, { name: "Later" });
  const screen = await join(host.code);
  const lentPhone = await later.borrow(null);
  const others = [host, screen, lentPhone, ...players];
  await settle();
  let changes = 0;
  for (const other of others) other.subscribe(() => changes++);

  await late.say("spectators", "my money is on the first");
  await settle();
  lentPhone.close();
  expect(later.chat).toEqual([
    { channel: "spectators", name: "Late", text: "my money is on the first" },
  ]);
  expect([changes, others.flatMap(texts)]).toEqual([0, []]);
  const again = await Promise.all([later, screen].map(({ token }) => resume(host.code, token)));
  expect(again.map(texts)).toEqual([texts(later), []]);
  await refused(late.say("table", "psst"), "not-allowed");
  for (const other of [screen, players[0]])
    await refused(other.say("spectators", "hello?"), "not-allowed");

  await screen.setName("Last");
  expect(texts(screen)).toEqual(texts(later));
  await playToEnd(host, players);
  await refused(late.say("spectators", "told you"), "not-allowed");
  await late.say("table", "good game");
  await host.abandon();
  await settle();
  expect(texts(later)).toEqual(["good game"]);
});

it("lets no secret reach the spectators, any of whom may be given a seat", async () => {
  const { host, players, join } = await dealt();
  const late = await join(host.code, { name: "Late" });
  await host.play({ type: "advance" });
  await host.play({ type: "remove", target: 6 });
  await players[0].say("mafia", "the baker");
  await players[6].say("ghosts", "boo");
  await host.giveSeat(players[1].me.id, "bot");
  await refused(players[1].say("spectators", "my partner is the first"), "not-allowed");
  await late.say("spectators", "anyone there?");
  await settle();
  expect([late, players[1]].map(texts)).toEqual([["anyone there?"], ["anyone there?"]]);

  await host.giveSeat(players[4].me.id, late.me.id);
  await settle();
  expect(texts(late)).toEqual([]);
  await refused(late.say("spectators", "I am in"), "not-allowed");
});
