import { join as joinPath } from "node:path";
import { expect, test } from "vitest";
import { openDatabase } from "../../src/store/index.ts";
import { describeWithPostgres } from "../support/postgres.ts";
import { runParlour } from "../support/server.ts";
import { create, folder, resume, serve, until } from "./support.ts";

const DAY_MS = 86_400_000;

const ask = async (server, path) => (await fetch(`${server.url}/api/${path}`)).json();
const sweeps = (server) => until(() => server.output().includes("Deleted old rooms"));

/** Makes it so many days since any room was used. No server may be running. */
async function age(location, days) {
  const database = await openDatabase(location, "restore");
  const then = Date.now() - days * DAY_MS;
  await database.db.updateTable("rooms").set({ stored_at: then, held_until: then }).execute();
  await database.close();
}

async function twoRooms(location) {
  const server = await serve(location);
  const [club, party] = [await create(server, { name: "Ann" }), await create(server)];
  await club.setSettings({ kept: true });
  for (const each of [club, party]) each.close();
  await server.kill("SIGTERM");
  return { club, party };
}

test("a kept room outlasts a year, is named at the start, and goes after its own time", async () => {
  const location = { data: folder() };
  const { club, party } = await twoRooms(location);
  await age(location, 399);
  const server = await serve(location);
  await sweeps(server);
  expect(await ask(server, `rooms/${party.code}`)).toMatchObject({ code: "no-such-room" });
  expect(await ask(server, `rooms/${club.code}`)).toEqual({
    rules: club.room.rules,
    playedAt: null,
  });
  expect(server.output()).toContain(`/${club.code}  (last used `);
  expect(server.output()).not.toContain(party.code);
  await server.kill("SIGTERM");

  // Looking for it was no use of it.
  const stricter = await serve({ ...location, args: ["--kept-room-days", "398"] });
  await sweeps(stricter);
  await expect(resume(stricter, club)).rejects.toMatchObject({ code: "no-such-room" });
});

test("a room tells of its last deal, and nothing secret", async () => {
  const server = await serve({ args: ["--keep-days", "forever"] });
  expect(await ask(server, "keeping")).toEqual({ days: null, keptDays: null });
  const host = await create(server, { rules: "reversal", name: "Ann" });
  const { rules } = host.room;
  const before = Date.now();
  await host.start({ fit: true });
  await host.abandon();
  await host.setRules("classic");
  const { playedAt, ...rest } = await ask(server, `rooms/${host.code.toLowerCase()}`);
  expect(rest).toEqual({ rules });
  expect(playedAt).toBeGreaterThanOrEqual(before);
});

describeWithPostgres("a kept room", (postgres) => {
  test("stays kept through a backup, into a database that two servers sweep", async () => {
    const data = folder();
    const { club, party } = await twoRooms({ data });
    const file = joinPath(folder(), "rooms.backup");
    const database = await postgres.newDatabase();
    await runParlour(["backup", file, "--data", data]);
    await runParlour(["restore", file, "--database", database]);
    await age({ database }, 31);
    const [one, other] = await Promise.all([serve({ database }), serve({ database })]);
    await until(async () => (await ask(one, `rooms/${party.code}`)).code === "no-such-room");
    expect((await resume(other, club)).room.settings.kept).toBe(true);
    expect(await ask(other, "keeping")).toEqual({ days: 30, keptDays: 400 });
    expect(other.output()).not.toContain(club.code);
  });
});
