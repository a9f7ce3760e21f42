import { describe, expect, it } from "vitest";
import { connect } from "../../src/client/connection.ts";
import { LIMITS, LONG_AWAY_MS } from "../../src/rooms/limits.ts";
import { gather, refused, settle } from "../support/party.ts";

const names = (connection) => connection.room.members.map((member) => member.name);

describe("names", () => {
  it.each([
    "sam lee",
    "  SAM   Lee ",
    "Ｓａｍ　Ｌｅｅ",
    "Sam\u200B Lee",
    "Sa\u00ADm\tLee",
    "\u202ESam Lee\u200D",
  ])("%j is the same name as Sam Lee", async (name) => {
    const { host, join } = await gather();
    await join(host.code, { name: "Sam Lee" });
    await refused(join(host.code, { name }), "name-taken");
  });

  it.each([
    "",
    "   ",
    "\u200B\u3164",
    "\u2800",
    "\u0301",
    "x".repeat(25),
    `a${"\u0301".repeat(500)}`,
    7,
  ])("%j is refused", async (name) => {
    const { host, join } = await gather();
    await refused(join(host.code, { name }), "bad-name");
    expect(names(host)).toEqual([null]);
  });

  it.each([
    "小明",
    "Zoë",
    "مریم‌گل",
    "<b>Bo</b>",
    "__proto__",
    "{name} \\n",
    "👨‍👩‍👧‍👦".repeat(24),
    "🏴󠁧󠁢󠁷󠁬󠁳󠁿",
  ])("%j is kept as it is", async (name) => {
    const { host, join } = await gather();
    expect((await join(host.code, { name })).me.name).toBe(name);
  });
});

it("a code works in lower case and with spaces, and a wrong one costs no memory", async () => {
  const { host, join, runtime } = await gather();
  expect((await join(` ${[...host.code.toLowerCase()].join(" ")} `)).code).toBe(host.code);
  for (const code of ["BBBBB", "nonsense", "", undefined])
    await refused(join(code), "no-such-room");
  expect(runtime.liveRooms()).toEqual([host.code]);
});

it("a hello that is sent twice counts once", async () => {
  const { dial, host } = await gather();
  const twice = async (intent, token) => {
    const both = [await connect(dial, intent, token), await connect(dial, intent, token)];
    for (const connection of both) connection.close();
    return both.map(({ code, me }) => `${code}/${me.id}`);
  };
  const [made, madeAgain] = await twice({ intent: "create" }, "a founder's own token");
  expect(madeAgain).toBe(made);
  await twice({ intent: "join", code: host.code, name: "Ann" }, "a joiner's own token");
  expect(names(host)).toEqual([null, "Ann"]);
});

it("a seat belongs to its token alone", async () => {
  const { host, players, resume, join, store } = await gather({ people: 5 });
  await host.start();
  players[2].close();
  await settle();
  expect(host.room.members[3].connected).toBe(false);
  await refused(join(host.code, { name: "Player 2" }), "name-taken");
  for (const token of ["0".repeat(32), "", undefined])
    await refused(resume(host.code, token), "not-allowed");
  expect((await resume(host.code, players[2].token)).view).toEqual(players[2].view);
  expect(JSON.stringify(await store.read(host.code, 0))).not.toContain(players[2].token);
});

it("a locked or full room turns newcomers away, and lets its own back in", async () => {
  const { host, players, join, resume } = await gather({ people: 1 });
  await host.setSettings({ locked: true });
  await refused(join(host.code, { name: "Late" }), "not-allowed");
  await resume(host.code, players[0].token);
  await host.setSettings({ locked: false });
  while (host.room.members.length < LIMITS.members) await host.addBot();
  await refused(join(host.code), "room-full");
  await refused(host.addBot(), "room-full");
});

it.each([
  ["a newcomer", ({ host, join }) => join(host.code, { name: "Late" })],
  ["a bot", ({ host }) => host.addBot()],
  ["a player with no phone", ({ host }) => host.addPlayer("Late")],
  ["the bots that fill a table", ({ host }) => host.start({ fit: true })],
])("nameless spectators who are long away make space for %s", async (_, enter) => {
  const party = await gather({ people: 1 });
  const { host, players, join, resume, time } = party;
  const onlookers = [];
  while (host.room.members.length < LIMITS.members) onlookers.push(await join(host.code));
  const [watching, narrator, cohost, blinking, ...gone] = onlookers;
  await host.setNarrator(narrator.me.id);
  await host.shareHost(cohost.me.id);
  for (const member of [players[0], narrator, cohost, ...gone]) member.close();
  await time.pass(LONG_AWAY_MS - 1);
  await refused(enter(party), "room-full");
  blinking.close();
  await time.pass(1);

  await enter(party);
  await refused(resume(host.code, gone[0].token), "not-allowed");
  for (const { token } of [players[0], watching, narrator, cohost, blinking]) {
    await resume(host.code, token);
  }
});

it("someone who arrives late watches, and is dealt into the next game", async () => {
  const { host, join } = await gather({ people: 5 });
  await host.start();
  const late = await join(host.code, { name: "Late" });
  expect(late.view).toEqual(host.view);
  await refused(host.start(), "not-allowed");
  while (!host.view.result) await host.play({ type: "advance" });
  await host.start();
  expect(late.view).toMatchObject({ you: 5, phase: "deal" });
});

it("bots fill a short table, and the host says who sits out", async () => {
  const { host, players } = await gather({ people: 3, rules: "midnight-crew" });
  await refused(host.start(), "bad-rules");
  await host.sitOut(players[1].me.id);
  await refused(players[0].sitOut(players[2].me.id), "not-allowed");
  expect(host.room.table).toMatchObject({ players: 2, deck: null, fit: 7 });
  await host.start({ fit: true });
  expect(host.view.players).toHaveLength(7);
  expect(players.map((player) => player.view.you)).toEqual([0, null, 1]);
});

it("a guest cannot give the host's commands", async () => {
  const { host, players } = await gather({ people: 5 });
  const [guest] = players;
  const commands = [
    () => guest.start(),
    () => guest.addBot(),
    () => guest.setRules("werewolf"),
    () => guest.setSettings({ locked: true }),
    () => guest.kick(host.me.id),
    () => guest.shareHost(guest.me.id),
    () => guest.setNarrator(guest.me.id),
    () => guest.giveSeat(players[1].me.id, guest.me.id),
    () => guest.abandon(),
    () => guest.takeOver(),
  ];
  const before = host.room;
  for (const command of commands) await refused(command(), "not-allowed");
  expect(host.room).toBe(before);
});
