// Real processes, broken under play. `keepPlaying` checks that no acknowledged move is lost or
// doubled, that no refused one is stored, and that no view goes backwards.
import { execFileSync, spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join as joinPath } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { connectSqlite } from "../../src/store/sqlite-driver.ts";
import { describeWith } from "../support/needs.ts";
import { keepPlaying } from "./play.ts";
import { gather, health, join, logOf, NO_LIMITS, resume, serve, until } from "./support.ts";
import { expectTimeGivenBack, timedRoom } from "./timers.ts";

test("kill -9, twenty times", async () => {
  const server = await serve(NO_LIMITS);
  const play = await keepPlaying([server]);
  for (let kill = 0; kill < 20; kill++) {
    await play.moves(5 + kill);
    await server.restart();
  }
  await play.finish();
  expect(logOf(server).filter((line) => line.level === "error")).toEqual([]);
}, 900_000);

test("SIGTERM ends the server cleanly, and play carries on when it is back", async () => {
  const server = await serve(NO_LIMITS);
  const play = await keepPlaying([server]);
  for (const signal of ["SIGTERM", "SIGINT"]) {
    await play.moves();
    expect(await server.kill(signal)).toBe(0);
    await server.restart();
  }
  await play.finish();
  expect(logOf(server).filter((line) => line.level === "error")).toEqual([]);
});

test("a timer carries on after kill -9 with the time that it had left", async () => {
  const server = await serve();
  const { host } = await timedRoom([server]);
  await expectTimeGivenBack(host, () => server.kill(), server.restart);
});

test("so it does after the computer has slept", async () => {
  const server = await serve();
  const { host } = await timedRoom([server]);
  const signal = (name) => () => process.kill(server.pid(), name);
  await expectTimeGivenBack(host, signal("SIGSTOP"), signal("SIGCONT"));
});

// A limit on a file's size fails its writes as a full disk does, and needs no root to set or lift.
describeWith("prlimit", !spawnSync("prlimit", ["--version"]).error, "a full disk", () => {
  test("refuses moves, says so at /healthz, and recovers without a restart", async () => {
    const server = await serve(NO_LIMITS);
    const limit = (bytes) =>
      execFileSync("prlimit", [`--pid=${server.pid()}`, `--fsize=${bytes}:`]);
    const play = await keepPlaying([server]);
    await play.moves();
    expect(await health(server)).toBe(200);

    limit(Math.min(statSync(joinPath(server.data, "parlour.db-wal")).size + 50_000, 3_000_000));
    await until(() => play.tally.notSaved > 0);
    // Across more than one heartbeat, whose small write must not pass for health.
    for (let look = 0; look < 10; look++) {
      expect(await health(server)).toBe(503);
      await pause(250);
    }
    const [{ host }] = play.tables;
    await expect(join(server, host.code, "Late")).rejects.toMatchObject({
      code: "unavailable",
      message: expect.stringContaining("disk may be full"),
    });
    expect((await resume(server, host)).room.members).toHaveLength(8);

    limit("unlimited");
    await until(async () => (await health(server)) === 200);
    await play.moves();
    await server.restart();
    await play.finish();
    expect(logOf(server).map((line) => line.msg)).toEqual(
      expect.arrayContaining([
        "Moves cannot be saved, so games are on hold",
        "Moves are being saved again",
      ]),
    );
  });
});

test("a damaged room takes no other down, and its secrets stay out of the log", async () => {
  const server = await serve();
  const deal = `entry like '%"dealt"%'`;
  const damage = [
    // JSON's own error would quote what comes next.
    `update entries set entry = replace(entry, '"seed":"', '"seed":secret') where ${deal}`,
    `update entries set entry = replace(entry, '"dealt"', '"secret"') where ${deal}`,
    `update entries set entry = 'null' where ${deal}`,
    "delete from entries where position = 2",
  ];
  const rooms = [];
  for (const _ of [...damage, "sound"]) {
    const room = await gather([server], 7);
    await room.host.start();
    await until(() => room.players[0].view);
    rooms.push(room);
  }
  await server.kill();
  const sqlite = connectSqlite(joinPath(server.data, "parlour.db"));
  for (const [at, text] of damage.entries())
    sqlite.exec(`${text} and room = '${rooms[at].host.code}'`);
  sqlite.close();
  await server.restart();

  const [player] = rooms.pop().players;
  await player.play({ seat: 0, type: "ready" });
  expect(player.view.players[0].ready).toBe(true);
  for (const { host } of rooms) {
    await until(() => host.ended);
    expect(host.ended).toMatchObject({ code: "unavailable", reason: { type: "room-damaged" } });
    expect(logOf(server)).toContainEqual(expect.objectContaining({ room: host.code }));
  }
  expect(await health(server)).toBe(200);
  expect(server.output()).not.toContain("secret");
});
