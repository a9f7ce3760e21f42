// A room's snapshot and its filed matches. Both can be made again from its log.
import { promisify } from "node:util";
import { deflate, inflate } from "node:zlib";
import type { Snapshots } from "../runtime/store.ts";
import { hasRoom, isThere } from "./entries.ts";
import type { Sql, Tables } from "./schema.ts";

/** Well under either database's limit on the values in one statement. */
const ROWS_AT_ONCE = 500;
const LARGEST_INTEGER = 2 ** 31 - 1;

export function snapshotsIn(db: Sql): Snapshots {
  return {
    async load(code) {
      const found = await db
        .selectFrom("snapshots")
        .select("snapshot")
        .where("room", "=", code)
        .where(isThere(code))
        .executeTakeFirst();
      // One that is damaged is made again from the log.
      return found ? unpack(found.snapshot).catch(() => null) : null;
    },
    async save(room, text, matches) {
      const snapshot = await pack(text);
      const rows: Tables["games"][] = [];
      for (const match of matches)
        rows.push({ room, number: match.number, game: await pack(match.text) });
      await db.transaction().execute((tx) => save(tx, { room, snapshot }, rows));
    },
    async games(code, before, most) {
      const rows = await db
        .selectFrom("games")
        .select("game")
        .where("room", "=", code)
        .where(isThere(code))
        .where("number", "<", Math.min(before, LARGEST_INTEGER))
        .orderBy("number", "desc")
        .limit(most)
        .execute();
      const texts: string[] = [];
      for (const { game } of rows) texts.push(await unpack(game));
      return texts;
    },
  };
}

/** As it is, a snapshot can be as large as a young room's log. */
async function pack(text: string): Promise<string> {
  return (await promisify(deflate)(text)).toString("base64");
}

async function unpack(packed: string): Promise<string> {
  try {
    return (await promisify(inflate)(Buffer.from(packed, "base64"))).toString();
  } catch (cause) {
    // The kind of error that tells damage from a store that is down.
    throw new SyntaxError("A snapshot or a filed game is damaged", { cause });
  }
}

async function save(
  tx: Sql,
  snapshot: Tables["snapshots"],
  rows: Tables["games"][],
): Promise<void> {
  if (!(await hasRoom(tx, snapshot.room))) return;
  // First, so that two servers which save one room take turns.
  await tx
    .insertInto("snapshots")
    .values(snapshot)
    .onConflict((clash) =>
      clash.column("room").doUpdateSet((row) => ({ snapshot: row.ref("excluded.snapshot") })),
    )
    .execute();
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
    await tx
      .insertInto("games")
      .values(rows.slice(from, from + ROWS_AT_ONCE))
      .onConflict((clash) =>
        clash
          .columns(["room", "number"])
          .doUpdateSet((row) => ({ game: row.ref("excluded.game") })),
      )
      .execute();
  }
}
