// A backup: one line of JSON a room, between a first and a last line. Either database reads it.
import { existsSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { isObject, parseJson } from "../engine/plain.ts";
import { readLog } from "./index.ts";
import type { Sql } from "./schema.ts";

const FORMAT = "parlour-backup";
const VERSION = 1;
const ROWS_AT_ONCE = 500;

interface SavedRoom {
  readonly code: string;
  readonly heldUntil: number | null;
  /** As the text that was stored, so that even a damaged room is kept as it is. */
  readonly entries: readonly (readonly [position: number, entry: string])[];
}

/** A log only grows, so each room is whole as of some moment, even while servers play on. */
export async function backUp(db: Sql, path: string): Promise<number> {
  if (existsSync(path)) throw new Error("it is already there. Choose another name");
  const rooms = await db
    .selectFrom("rooms")
    .leftJoin("leases", "leases.room", "rooms.code")
    .leftJoin("servers", "servers.id", "leases.server")
    .select(({ fn }) => ["code", fn.coalesce(fn.max("beat_at"), "held_until").as("heldUntil")])
    .groupBy("code")
    .orderBy("code")
    .execute();
  const draft = `${path}.partial`;
  const file = await open(draft, "w", 0o600);
  const write = (value: unknown): Promise<void> => file.appendFile(`${JSON.stringify(value)}\n`);
  try {
    await write({ format: FORMAT, version: VERSION });
    for (const { code, heldUntil } of rooms) {
      const log = await readLog(db, code, 0);
      const entries = log.map(({ position, entry }) => [position, entry] as const);
      await write({ code, heldUntil, entries } satisfies SavedRoom);
    }
    await write({ rooms: rooms.length });
    await file.sync();
    await file.close();
    await rename(draft, path);
    return rooms.length;
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}

/** Adds every room of a backup, or none. It never replaces one. */
export async function restore(db: Sql, path: string): Promise<number> {
  const file = await open(path);
  try {
    return await db.transaction().execute(async (tx) => {
      let count = 0;
      for await (const room of roomsIn(file.readLines())) {
        await add(tx, room);
        count++;
      }
      return count;
    });
  } finally {
    await file.close();
  }
}

async function* roomsIn(lines: AsyncIterable<string>): AsyncGenerator<SavedRoom> {
  let number = 0;
  for await (const line of lines) {
    const value = parseJson(line);
    if (++number === 1) checkHeading(value);
    else if (isObject(value) && value.rooms === number - 2) return;
    else if (isSavedRoom(value)) yield value;
    else throw new Error(`line ${number} is damaged`);
  }
  throw new Error("it has been cut short");
}

function checkHeading(value: unknown): void {
  if (!isObject(value) || value.format !== FORMAT) throw new Error("it is not a Parlour backup");
  if (value.version !== VERSION) throw new Error("it was made by a later version of Parlour");
}

async function add(db: Sql, { code, heldUntil, entries }: SavedRoom): Promise<void> {
  // Stored now, so that an old backup's rooms are not deleted as soon as they are back.
  const added = await db
    .insertInto("rooms")
    .values({ code, stored_at: Date.now(), held_until: heldUntil })
    .onConflict((clash) => clash.doNothing())
    .returning("code")
    .execute();
  if (added.length === 0) {
    throw new Error(`room ${code} is already there. Restore into a new folder or database`);
  }
  const rows = entries.map(([position, entry]) => ({ room: code, position, entry }));
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
    await db
      .insertInto("entries")
      .values(rows.slice(from, from + ROWS_AT_ONCE))
      .execute();
  }
}

function isSavedRoom(value: unknown): value is SavedRoom {
  return (
    isObject(value) &&
    typeof value.code === "string" &&
    (value.heldUntil === null || typeof value.heldUntil === "number") &&
    Array.isArray(value.entries) &&
    value.entries.every(
      (row) => Array.isArray(row) && Number.isInteger(row[0]) && typeof row[1] === "string",
    )
  );
}
