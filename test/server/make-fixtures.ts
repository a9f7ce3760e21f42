// Adds this version's set to test/fixtures/releases. It needs pg_dump, and an empty database:
//   npx tsx test/server/make-fixtures.ts postgres://user@127.0.0.1/empty
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { root } from "../../scripts/stamps.js";
import { createRoom, joinRoom } from "../../src/client/index.ts";
import { createBot } from "../../src/index.ts";
import { connectSqlite } from "../../src/store/sqlite-driver.ts";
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
  const choose = createBot({ level: "random" });
  while (!host.view.result) {
    const move = choose(host.view);
    await (move ? host.play(move).catch(() => {}) : pause(10));
  }
  save(`${game}.record.json`, await host.record());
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
