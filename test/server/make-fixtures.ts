// Adds this version's set to test/fixtures/releases. It needs pg_dump, and an empty database:
//   npx tsx test/server/make-fixtures.ts postgres://user@127.0.0.1/empty
// Then add what a browser keeps:
//   PARLOUR_MAKE_FIXTURE=1 npx vitest run test/browser/releases

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { root } from "../../scripts/stamps.js";
import { createRoom, joinRoom } from "../../src/client/index.ts";
import { resolveRules } from "../../src/games/rules.ts";
import { createBot } from "../../src/index.ts";
import { writeRulesFile } from "../../src/rules-file/write.ts";
import { connectSqlite } from "../../src/store/sqlite-driver.ts";
import { linkTo } from "../../src/web/rules/link.ts";
import { runParlour, startServer } from "../support/server.ts";

const [database] = process.argv.slice(2);
const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const path = (name = "") => join(root, "test/fixtures/releases", version, name);
const save = (name, value) => writeFileSync(path(name), `${JSON.stringify(value)}\n`);
mkdirSync(path(".."), { recursive: true });
// Throws if the set is already there.
mkdirSync(path());

const server = await startServer({ pace: 0.01, env: { PARLOUR_RATE_LIMITS: "off" } });
const members = [];

async function enter(entering) {
  members.push(await entering);
  return members.at(-1);
}
const create = (options) => enter(createRoom(server.url, options));
const joinAs = (host, name?) => enter(joinRoom(server.url, host.code, { name }));

/** A whole match, of one person and some bots. */
async function finishedRoom(game, rules, bots) {
  const host = await create({ rules, name: "小明" });
  for (let bot = 0; bot < bots; bot++) await host.addBot({ level: "random" });
  await host.say("table", "Good evening 🐺 \0");
  await host.start();
  await playOut(host);
  save(`${game}.record.json`, await host.record());
}

async function playOut(...players) {
  const seats = players.map((player) => [player, createBot({ level: "random" })]);
  while (!players.every(({ view }) => view.result)) {
    for (const [player, choose] of seats) {
      const move = choose(player.view);
      await (move ? player.play(move).catch(() => {}) : pause(10));
    }
  }
}

/** A club's kept room: both legs of Reversal, several full casts, and one more in play. */
async function clubRoom() {
  const settings = { kept: true, seatNumbers: true };
  const host = await create({ rules: "reversal", name: "Élodie", settings });
  const guest = await joinAs(host, "さくら");
  const pest = await enter(joinRoom(server.url, host.code, { name: "Pest", device: "a phone" }));
  await host.kick(pest.me.id, { keepOut: true });
  await host.setSeating([guest.me.id, host.me.id]);
  async function play(options) {
    await host.start({ ...options, botNames: ["Фёкла", "Кузьма"] });
    while (guest.room.matches < host.room.matches) await pause(10);
    await playOut(host, guest);
  }
  await play({ fit: true });
  await play({ returnLeg: true });
  for (const rules of ["langrensha", "village", "masquerade", "jinro"]) {
    await host.setRules(rules);
    await play({ fit: true });
  }
  const past = await host.pastGames();
  const records = await Promise.all(past.map(({ number }) => host.record(number)));
  const standings = await host.standings();
  save("club.json", { code: host.code, token: host.token, standings, past, records });
  await host.addPlayer("Саша", { phone: guest.me.id });
  await host.setRules("city");
  await host.start({ fit: true });
  await host.pause();
}

function saveRules() {
  const own = { name: "Vendredi 🐺", names: { mafia: "Крысы" }, roles: { fox: 1 }, minPlayers: 12 };
  const { rules } = resolveRules({ extends: "village", ...own });
  writeFileSync(path("house-rules.yaml"), writeRulesFile(rules, "fr"));
  save("house-rules.json", { rules, link: new URL(linkTo(rules, "http://party.test")).hash });
}

/** A match in play, after most of what a host and a narrator can do. */
async function busyRoom() {
  const host = await create({ rules: "classic" });
  const names = ["Ann", "Ben", "Cat", "Dev", "Eve", "Flo", "Gus", "Kicked", "Leaver"];
  const players = [];
  for (const name of names) players.push(await joinAs(host, name));
  await players.pop().leave();
  await host.kick(players.pop().me.id);
  await players[0].setName("Zoë");
  await host.shareHost(players[1].me.id);
  await host.setRules({ extends: "werewolf", name: "Friday night" });
  await host.setSettings({ timers: { night: 600, discuss: 600 } });
  await host.setNarrator(host.me.id);
  await host.addPlayer("No phone");
  await host.start();
  await host.abandon();
  await host.brief();
  await host.start();
  await host.play({ type: "advance" });
  await host.play({ type: "advance" });
  await host.undo();
  await host.giveSeat(players[2].me.id, (await joinAs(host)).me.id);
  await host.extend(30);
  await server.restart();
  await host.carryOn();
  await host.pause();
}

await finishedRoom("mafia", "killer-in-the-night", 7);
await finishedRoom("reversal", "reversal", 3);
await busyRoom();
await clubRoom();
saveRules();
await pause(3000);

const shown = members
  .filter((member) => !member.ended)
  .map(({ code, token, view, chat, me, room: { rules, settings, members, paused, matches } }) => {
    const roster = members.map(({ id, name, host, seat, wins }) => ({
      id,
      name,
      host,
      seat,
      wins,
    }));
    return {
      code,
      token,
      view,
      chat,
      me,
      room: { rules, settings, members: roster, paused, matches },
    };
  });
save("shown.json", shown);
for (const member of members) member.close();
await server.kill("SIGTERM");

const sqlite = connectSqlite(join(server.data, "parlour.db"));
sqlite.exec(`vacuum into '${path("parlour.db")}'`);
sqlite.close();
await runParlour(["backup", path("rooms.backup"), "--data", server.data]);
await runParlour(["restore", path("rooms.backup"), "--database", database]);
const dump = execFileSync("pg_dump", ["--inserts", "--no-owner", "--no-privileges", database]);
// Less its comments, and the lines that only psql understands.
writeFileSync(path("postgres.sql"), String(dump).replace(/^(--.*|\\.*|)\n/gm, ""));
await server.stop();
