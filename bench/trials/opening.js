// The time to open a room that is not in memory, with a short past and with a long one.
import { setTimeout as sleep } from "node:timers/promises";
import { joinRoom, resumeRoom } from "../../dist/client/index.js";
import { gather, servers } from "../contenders/parlour.js";
import { percentile } from "../figures.js";
import { freePort, launch } from "../launch.js";
import { dataFolder, finish, metric, options } from "../trial.js";
import { playGame, TABLE } from "../workloads/games.js";

/** What an opening costs depends on the last game's length, so each room is opened after many. */
const ENDINGS = 21;
const SAMPLES_AN_ENDING = 5;

const metricsPort = await freePort();
const env = { PARLOUR_IDLE_MINUTES: 0.0001, PARLOUR_METRICS_PORT: metricsPort };
const server = await launch(servers({ folder: dataFolder(), env })[0]);

async function playOn({ code, tokens }, games) {
  const members = await Promise.all(tokens.map((token) => resumeRoom(server.url, code, token)));
  for (let game = 0; game < games; game++) await playGame(members, members[0].room.matches);
  for (const member of members) member.close();
}

async function roomOf(games) {
  const members = await gather([server.port], TABLE.rules, TABLE.seats);
  const room = { code: members[0].code, tokens: members.map(({ token }) => token) };
  for (const member of members) member.close();
  await playOn(room, games);
  return { ...room, opened: [], refused: [] };
}

async function fromCold(enter) {
  do await sleep(15);
  while ((await metric(metricsPort, "rooms")) > 0);
  const start = performance.now();
  await enter();
  return performance.now() - start;
}

async function comeBack({ code, tokens }) {
  const member = await resumeRoom(server.url, code, tokens[0]);
  if (!member.view.result) throw new Error("The room did not open at the end of its game");
  member.close();
}

async function beRefused({ code }) {
  const outcome = await joinRoom(server.url, code, { name: "Player 1" }).catch((error) => error);
  if (outcome.code !== "name-taken") throw new Error("The join was not refused for its name");
}

const rooms = await Promise.all(options.games.map((games) => roomOf(games - (ENDINGS + 1) / 2)));
for (let sample = 0; sample < 20; sample++) {
  for (const room of rooms) await fromCold(() => comeBack(room));
}
for (let ending = 0; ending < ENDINGS; ending++) {
  for (const room of rooms) await playOn(room, 1);
  for (let sample = 0; sample < SAMPLES_AN_ENDING; sample++) {
    for (const room of rooms) {
      room.opened.push(await fromCold(() => comeBack(room)));
      room.refused.push(await fromCold(() => beRefused(room)));
    }
  }
}
await server.stop();
await finish(
  rooms.map(({ opened, refused }) => ({
    opened: percentile(opened, 0.5),
    refused: percentile(refused, 0.5),
  })),
);
