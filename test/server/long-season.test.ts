// A room with a long past, on real databases: it opens from its snapshot, or makes one.
import { expect, test } from "vitest";
import { allThatItTells, BY_DAY, playMatches } from "../support/long-games.ts";
import { describeWithPostgres, query } from "../support/postgres.ts";
import { runParlour } from "../support/server.ts";
import { folder, gather, NO_LIMITS, resume, serve } from "./support.ts";

async function season(server, games) {
  const { host, players } = await gather([server], 6, { rules: BY_DAY });
  for (const player of players) player.close();
  await host.setNarrator(host.me.id);
  await playMatches(host, games);
  return host;
}

async function pastOf(host) {
  const { room: _, ...rest } = await allThatItTells(host);
  return rest;
}

test("a season on SQLite is the same after a kill, and after a restore", async () => {
  const server = await serve(NO_LIMITS);
  const host = await season(server, 25);
  const before = await pastOf(host);
  expect(before.records).toHaveLength(25);
  host.close();
  await server.restart();
  expect(await pastOf(await resume(server, host))).toEqual(before);

  const [file, data] = [`${folder()}/rooms.backup`, folder()];
  await runParlour(["backup", file, "--data", server.data]);
  await runParlour(["restore", file, "--data", data]);
  expect(await pastOf(await resume(await serve({ data, ...NO_LIMITS }), host))).toEqual(before);
});

describeWithPostgres("a season on PostgreSQL", (postgres) => {
  test("is the same on two servers that both file it, and on a third that comes late", async () => {
    const options = { database: await postgres.newDatabase(), ...NO_LIMITS };
    const [first, second] = await Promise.all([serve(options), serve(options)]);
    const here = await season(first, 12);
    const there = await resume(second, here);
    await playMatches(there, 13);
    const told = await pastOf(there);
    expect(told.records).toHaveLength(25);
    expect((await query(options.database, "select number from games")).length).toBeGreaterThan(20);
    await expect.poll(() => here.view, { timeout: 60_000 }).toEqual(there.view);
    expect(await pastOf(here)).toEqual(told);
    expect(await pastOf(await resume(await serve(options), here))).toEqual(told);
  });
});
