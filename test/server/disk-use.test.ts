// SQLite's file grows by little more than the entries' own bytes.
import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { range } from "../../src/engine/plain.ts";
import { gather, playToEnd } from "../support/party.ts";
import { ask, everyEntry, said, sqliteBytes, storeAt } from "./databases.ts";
import { folder } from "./support.ts";

async function diskForEachByte(use) {
  const location = { data: folder() };
  const store = await storeAt(location);
  const empty = sqliteBytes(location);
  // Without bursts, which would only slow the test.
  await use({ ...store, turn: undefined }, location);
  await store.close();
  const entries = await everyEntry(location);
  const own = entries.reduce((sum, { entry }) => sum + Buffer.byteLength(entry), 0);
  return (sqliteBytes(location) - empty) / own;
}

const inRooms = (count, work) => Promise.all(range(count).map(work));

test.each(["classic", "langrensha"])("dealing %s again and again", async (rules) => {
  const ratio = await diskForEachByte((store) =>
    inRooms(5, async () => {
      const { host, close } = await gather({ bots: 12, rules, store });
      await host.start({ fit: true });
      for (const _ of range(80)) await host.dealAgain();
      await close();
    }),
  );
  expect(ratio).toBeLessThan(1.5);
});

test("small moves in many rooms at once", async () => {
  const move = said("x".repeat(85));
  const ratio = await diskForEachByte(async (store) => {
    for (const position of range(100)) {
      await inRooms(100, (room) => store.append(`R${1000 + room}`, position, move));
    }
  });
  expect(ratio).toBeLessThan(1.5);
});

test("whole games, with their snapshots", async () => {
  const ratio = await diskForEachByte(async (store, location) => {
    await inRooms(4, async () => {
      const { host, players, close } = await gather({ people: 8, store });
      for (const _ of range(6)) {
        await host.start();
        await playToEnd(host, players);
      }
      await close();
    });
    expect(await ask(location, "select room from snapshots")).toHaveLength(4);
  });
  expect(ratio).toBeLessThan(1.5);
});

test("the write-ahead log is cut back after a large write", async () => {
  const data = folder();
  const store = await storeAt({ data });
  await inRooms(200, (room) => store.append(`R${room}`, 0, said("x".repeat(50_000))));
  for (const position of [1, 2]) await store.append("R0", position, said());
  expect(statSync(join(data, "parlour.db-wal")).size).toBeLessThanOrEqual(3_000_000);
});
