import { readFileSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { expect, test } from "vitest";
import { describeWithPostgres } from "../support/postgres.ts";
import { runParlour } from "../support/server.ts";
import { expectMistake, folder, gather, resume, serve, until } from "./support.ts";

async function backUpAMatch() {
  const server = await serve();
  const { host, players } = await gather([server], 7);
  await host.start();
  await until(() => players[0].view);
  await players[0].play({ seat: 0, type: "ready" });
  await gather([server], 0);
  const file = joinPath(folder(), "rooms.backup");
  const run = await runParlour(["backup", file, "--data", server.data]);
  expect(run).toEqual({ status: 0, stdout: `Saved 2 rooms to ${file}.\n`, stderr: "" });
  return { server, file, player: players[0] };
}

test("a backup of a running server is restored whole or not at all, and replaces nothing", async () => {
  const { server, file, player } = await backUpAMatch();
  expectMistake(await runParlour(["backup", file, "--data", server.data]), "already there");
  expectMistake(await runParlour(["backup", `${file}2`, "--data", folder()]), "no saved rooms");

  const data = folder();
  const restore = (from) => runParlour(["restore", from, "--data", data]);
  const text = readFileSync(file, "utf8");
  const spoilt = {
    "cut short": text.replace('{"rooms":2}\n', ""),
    "line 3 is damaged": text.slice(0, -40),
    "a later version": text.replace('"version":1', '"version":3'),
    "not a Parlour backup": "hello",
  };
  for (const [why, content] of Object.entries(spoilt)) {
    writeFileSync(`${file}.spoilt`, content);
    expectMistake(await restore(`${file}.spoilt`), why);
  }
  expect((await restore(file)).stdout).toContain("Restored 2 rooms");
  expectMistake(await restore(file), "is already there");
  expect((await resume(await serve({ data }), player)).view).toEqual(player.view);
});

describeWithPostgres("a backup", (postgres) => {
  test("moves rooms from SQLite to PostgreSQL, and back", async () => {
    const { file, player } = await backUpAMatch();
    const database = await postgres.newDatabase();
    expect((await runParlour(["restore", file, "--database", database])).status).toBe(0);
    expect((await resume(await serve({ database }), player)).view).toEqual(player.view);

    const data = folder();
    await runParlour(["backup", `${file}2`, "--database", database]);
    await runParlour(["restore", `${file}2`, "--data", data]);
    expect((await resume(await serve({ data }), player)).view).toEqual(player.view);
  });
});
