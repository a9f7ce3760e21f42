// Reading a room's log. It works on a database of any version, since a backup migrates nothing.
import { type Expression, type SqlBool, sql } from "kysely";
import type { Row } from "./database.ts";
import type { Sql } from "./schema.ts";

/** A room's `stored_at` once its deletion has begun. Nothing of it is read from then on. */
export const BEING_DELETED = -1;

export function isThere(code: string): Expression<SqlBool> {
  return sql`exists (select 1 from rooms where code = ${code} and stored_at != ${BEING_DELETED})`;
}

export async function hasRoom(db: Sql, code: string): Promise<boolean> {
  const found = db.selectFrom("rooms").select("stored_at").where("code", "=", code);
  const room = await found.executeTakeFirst();
  return room !== undefined && room.stored_at !== BEING_DELETED;
}

/**
 * If the last position asked for is missing, the next entry comes in its place, so that a gap is
 * not taken for the end. A LIMIT would do the same, but would let PostgreSQL sort the whole log.
 */
export async function readLog(
  db: Sql,
  code: string,
  from: number,
  until = Infinity,
): Promise<Omit<Row, "room">[]> {
  if (until <= from) return [];
  const log = db.selectFrom("entries").where("room", "=", code);
  const rest = log
    .select(["position", "entry"])
    .where(isThere(code))
    .where("position", ">=", from)
    .orderBy("position");
  if (until === Infinity) return rest.execute();
  const last = log
    .select(({ fn }) => fn.coalesce(fn.min("position"), sql.lit(until)).as("last"))
    .where("position", ">=", until - 1);
  return rest.where("position", "<=", last).execute();
}
