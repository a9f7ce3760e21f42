// C15 and C27, through real sockets.
import { expect, test } from "vitest";
import { rolesOf, rulesFor } from "../support/mafia.ts";
import { dealFixed, refused } from "../support/party.ts";
import { gather, NO_LIMITS, resume, serve } from "./support.ts";

const texts = (connection) => connection.chat.map((line) => line.text);

async function atNight(deal, switches) {
  const server = await serve(NO_LIMITS);
  const { host, players } = await gather([server], deal.length, {
    rules: rulesFor(deal, switches),
  });
  await dealFixed(host, rolesOf(deal));
  const advance = () => host.play({ type: "advance" });
  await advance();
  return {
    host,
    players,
    advance,
    act: (seat, type, target?) => players[seat].play({ seat, type, target }),
    /** What each seat has heard, which must be the same when it connects afresh. */
    async heard() {
      const again = await Promise.all(players.map((player) => resume(server, player)));
      await expect.poll(() => players.map(texts), { timeout: 60_000 }).toEqual(again.map(texts));
      return again.map(texts);
    },
  };
}

test("the new dead have only their last words until the queue is empty", async () => {
  const deal = ["M", "hunter", ..."TTTTT"];
  const { host, players, act, advance, heard } = await atNight(deal, { lastWords: "always" });
  const [, hunter, shot, , , , ghost] = players;
  await host.play({ type: "remove", target: 6 });
  await act(0, "kill", 1);
  await advance();

  await hunter.say("table", "avenge me");
  await players[3].say("table", "we will");
  await refused(hunter.say("ghosts", "who did it?"), "not-allowed");
  await ghost.say("ghosts", "it was the first");
  await act(1, "shoot", 2);
  await refused(hunter.say("table", "one more thing"), "not-allowed");
  await refused(hunter.say("ghosts", "hello?"), "not-allowed");
  await shot.say("table", "why me?");
  await act(2, "done");
  await refused(shot.say("table", "really, why?"), "not-allowed");
  await shot.say("ghosts", "boo");

  const table = ["avenge me", "we will", "why me?"];
  const lines = await heard();
  expect(lines.slice(0, 4)).toEqual([table, [...table, "boo"], [...table, "boo"], table]);
  expect(lines[6]).toContain("it was the first");
});

test("a turn without last words has no chat at all", async () => {
  const { host, players, act, advance } = await atNight(["M", "hunter", ..."TTT"], {
    reveal: "none",
  });
  await act(0, "kill", 2);
  await advance();
  expect([host.view.phase, host.view.speaker]).toEqual(["last", 2]);
  for (const channel of ["table", "ghosts"])
    await refused(players[2].say(channel, "psst"), "not-allowed");
});

test("a convert hears the pack only from then on, and a madman never", async () => {
  const { host, players, act, advance, heard } = await atNight(
    ["M", "cursed", "madman", ..."TTTT"],
    {},
  );
  await players[0].say("mafia", "the second, I think");
  await refused(players[1].say("mafia", "hello?"), "not-allowed");
  await act(0, "kill", 1);
  await advance();
  await host.play({ type: "verdict", target: null });
  await players[0].say("mafia", "welcome");
  await players[1].say("mafia", "thank you");
  await refused(players[2].say("mafia", "and me?"), "not-allowed");
  expect((await heard()).slice(0, 4)).toEqual([
    ["the second, I think", "welcome", "thank you"],
    ["welcome", "thank you"],
    [],
    [],
  ]);
});
