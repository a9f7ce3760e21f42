// A room's snapshot and its filed games. Both can be made again from its log.
import type { FiledGame, Snapshots } from "../runtime/store.ts";
import type { Sql } from "./schema.ts";

/** Well under either database's limit on the values in one statement. */
const ROWS_AT_ONCE = 500;

export function snapshotsIn(db: Sql): Snapshots {
  return {
    async load(code) {
      const found = db.selectFrom("snapshots").select("snapshot").where("room", "=", code);
      return (await found.executeTakeFirst())?.snapshot ?? null;
    },
    save: (code, snapshot, games) =>
      db.transaction().execute((tx) => save(tx, code, snapshot, games)),
    async games(code, before, most) {
      const rows = await db
        .selectFrom("games")
        .select("game")
        .where("room", "=", code)
        .where("number", "<", Math.min(before, 2 ** 31 - 1))
        .orderBy("number", "desc")
        .limit(most)
        .execute();
      return rows.map((row) => row.game);
    },
  };
}

async function save(
  tx: Sql,
  room: string,
  snapshot: string,
  games: readonly FiledGame[],
): Promise<void> {
  const isThere = await tx.selectFrom("rooms").select("code").where("code", "=", room).execute();
  if (isThere.length === 0) return;
  // First, so that two servers which save one room take turns.
  await tx
    .insertInto("snapshots")
    .values({ room, snapshot })
    .onConflict((clash) =>
      clash.column("room").doUpdateSet((row) => ({ snapshot: row.ref("excluded.snapshot") })),
    )
    .execute();
  const rows = games.map(({ number, text }) => ({ room, number, game: text }));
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
