import { expect, it } from "vitest";
import { LIMITS } from "../../src/rooms/limits.ts";
import { dealFixed, gather, refused } from "../support/party.ts";

const DEAL = ["mafia", "mafia", "detective", "healer", "townsperson", "townsperson", "townsperson"];
const texts = (connection) => connection.chat.map((line) => line.text);

async function atNight(settings) {
  const party = await gather({ people: 7, rules: "midnight-crew", settings });
  await dealFixed(party.host, DEAL);
  await party.host.play({ type: "advance" });
  await party.host.play({ type: "remove", target: 6 });
  return party;
}

it("keeps each channel to its own, on reconnecting too", async () => {
  const { host, players, resume } = await atNight();
  await players[0].say("mafia", "the baker");
  await players[6].say("ghosts", "boo");
  for (const [seat, channel] of [
    [0, "table"],
    [2, "mafia"],
    [2, "ghosts"],
    [6, "table"],
    [0, "x"],
  ]) {
    await refused(players[seat].say(channel, "no"), "not-allowed");
  }
  await host.play({ type: "remove", target: 5 });
  await host.play({ type: "advance" });
  const heard = [host, ...players].map(texts);
  expect(heard).toEqual([[], ["the baker"], ["the baker"], [], [], [], [], ["boo"]]);
  const again = await Promise.all([host, ...players].map(({ token }) => resume(host.code, token)));
  expect(again.map(texts)).toEqual(heard);

  await refused(players[0].say("mafia", "by day"), "not-allowed");
  await players[0].say("table", "<b>morning</b>");
  expect(players[6].chat.at(-1)).toEqual({
    channel: "table",
    name: "Player 0",
    text: "<b>morning</b>",
  });
});

it("carries no secret line into the next match", async () => {
  const { host, players } = await atNight();
  await players[0].say("mafia", "the baker");
  await host.dealAgain();
  expect(players.flatMap(texts)).toEqual([]);
});

it("does not let secret lines push out public ones", async () => {
  const { host, players, resume } = await gather({ people: 7, rules: "midnight-crew" });
  await players[3].say("table", "hello");
  await dealFixed(host, DEAL);
  await host.play({ type: "advance" });
  for (let line = 0; line < LIMITS.chatLines + 5; line++) await players[0].say("mafia", "psst");
  expect(texts(await resume(host.code, players[3].token))).toEqual(["hello"]);
  expect(texts(await resume(host.code, players[1].token))).toHaveLength(LIMITS.chatLines + 1);
});

it("takes 280 characters, however many bytes they are", async () => {
  const { players } = await gather({ people: 1 });
  await players[0].say("table", "🕯".repeat(280));
  await refused(players[0].say("table", "x".repeat(281)), "too-large");
  await refused(players[0].say("table", "x".repeat(1_000_000)), "too-large");
  expect(players[0].chat).toHaveLength(1);
});

it("is off in a room that is together, where a ghost may still exclaim namelessly", async () => {
  const { host, players, time } = await atNight({ remote: false });
  await refused(players[0].say("mafia", "psst"), "not-allowed");
  await refused(players[0].exclaim("gasp"), "not-allowed");
  await players[6].exclaim("gasp");
  const { id, ...notice } = host.room.notices.at(-1);
  expect(notice).toEqual({ type: "exclaimed", exclamation: "gasp", at: time.now() });
});
