// Deleting a room a piece at a time, since SQLite holds up the whole server while it works.
import { setImmediate as breathe } from "node:timers/promises";
import type { Expression, SqlBool } from "kysely";
import { BEING_DELETED } from "./entries.ts";
import type { Sql } from "./schema.ts";

/** Each may lie on a page of its own. */
const ROWS_AT_ONCE = 250;

/**
 * Deletes a room if its row still meets a condition, and says whether it has gone. The first piece
 * marks it, which hides it from every reader and lets a later call finish what this one could not.
 */
export async function deleteRoom(
  db: Sql,
  code: string,
  isDue: Expression<SqlBool>,
  stop?: AbortSignal,
): Promise<boolean> {
  for (await breathe(); !stop?.aborted; await breathe()) {
    const outcome = await db.transaction().execute(async (tx) => {
      // Every time, since another server may have finished the job, and the code be in use again.
      const { numUpdatedRows } = await tx
        .updateTable("rooms")
        .set({ stored_at: BEING_DELETED })
        .where("code", "=", code)
        .where((is) => is.or([is("stored_at", "=", BEING_DELETED), isDue]))
        .executeTakeFirst();
      if (numUpdatedRows === 0n) return "spared";
      if (await shorten(tx, code, "entries", "position")) return "shorter";
      if (await shorten(tx, code, "games", "number")) return "shorter";
      await tx.deleteFrom("rooms").where("code", "=", code).execute();
      return "gone";
    });
    if (outcome !== "shorter") return outcome === "gone";
  }
  return false;
}

/**
 * False if few enough rows are left to go with the room. It works from the end, so that nothing
 * can be appended meanwhile, and the first entry keeps the code from a new room.
 */
async function shorten(
  tx: Sql,
  code: string,
  table: "entries" | "games",
  key: "position" | "number",
): Promise<boolean> {
  const { last } = await tx
    .selectFrom(table)
    .select(({ fn }) => fn.max<number | null>(key).as("last"))
    .where("room", "=", code)
    .executeTakeFirstOrThrow();
  if (last === null || last < ROWS_AT_ONCE) return false;
  await tx
    .deleteFrom(table)
    .where("room", "=", code)
    .where(key, ">", last - ROWS_AT_ONCE)
    .execute();
  return true;
}
