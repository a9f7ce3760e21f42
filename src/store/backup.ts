// Backing up and restoring, a line at a time. Either database reads what the other wrote.
import { existsSync } from "node:fs";
import { type FileHandle, open, rename, rm } from "node:fs/promises";
import {
  type Count,
  endingFor,
  headingFor,
  lineOf,
  type MoreOfRoom,
  partsOf,
  type SavedEntry,
  type SavedRoom,
} from "./backup-file.ts";
import { hasRoom, readLog } from "./entries.ts";
import type { Sql } from "./schema.ts";

const ROWS_AT_ONCE = 250;
/** A room goes on to another line once one holds so many characters of entries. */
const FULL_LINE = 2_000_000;

type Listed = Omit<SavedRoom, "entries">;

/** A log only grows, so each room is whole as of some moment, even while servers play on. */
export async function backUp(db: Sql, path: string): Promise<number> {
  if (existsSync(path)) throw new Error("it is already there. Choose another name");
  const draft = `${path}.partial`;
  const file = await open(draft, "w", 0o600);
  try {
    const { rooms } = await writeRooms(db, file);
    await file.sync();
    await file.close();
    await rename(draft, path);
    return rooms;
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}

async function writeRooms(db: Sql, file: FileHandle): Promise<Count> {
  let count: Count = { rooms: 0, lines: 0 };
  let size = headingFor(count).length;
  for await (const room of listRooms(db)) {
    let [end, lines] = [size, count.lines];
    for await (const part of partsOfRoom(db, room)) {
      end = await writeAt(file, end, lineOf(part));
      lines++;
    }
    // A room that was deleted meanwhile may have been read only in part, and is written over.
    if (!(await hasRoom(db, room.code))) continue;
    size = end;
    count = { rooms: count.rooms + 1, lines };
  }
  await file.truncate(await writeAt(file, size, endingFor(count)));
  // Last, since only now is the version known.
  await writeAt(file, 0, headingFor(count));
  return count;
}

/** Returns where the text ends. */
async function writeAt(file: FileHandle, start: number, text: string): Promise<number> {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) {
    done += (await file.write(bytes, done, bytes.length - done, start + done)).bytesWritten;
  }
  return start + bytes.length;
}

async function* listRooms(db: Sql): AsyncGenerator<Listed> {
  const rooms = db
    .selectFrom("rooms")
    .leftJoin("leases", "leases.room", "rooms.code")
    .leftJoin("servers", "servers.id", "leases.server")
    .select(({ fn }) => ["code", fn.coalesce(fn.max("beat_at"), "held_until").as("heldUntil")])
    .groupBy("code")
    .orderBy("code")
    .limit(ROWS_AT_ONCE);
  for (let after: string | undefined = ""; after !== undefined; ) {
    const page: Listed[] = await rooms.where("code", ">", after).execute();
    yield* page;
    after = page.at(-1)?.code;
  }
}

async function* partsOfRoom(db: Sql, room: Listed): AsyncGenerator<SavedRoom | MoreOfRoom> {
  let isFirst = true;
  let entries: SavedEntry[] = [];
  let characters = 0;
  const part = (): SavedRoom | MoreOfRoom =>
    isFirst ? { ...room, entries } : { code: room.code, more: entries };
  for await (const saved of entriesOf(db, room.code)) {
    if (characters >= FULL_LINE) {
      yield part();
      [isFirst, entries, characters] = [false, [], 0];
    }
    entries.push(saved);
    characters += saved[1].length;
  }
  yield part();
}

async function* entriesOf(db: Sql, code: string): AsyncGenerator<SavedEntry> {
  for (let from = 0; ; ) {
    const page = await readLog(db, code, from, from + ROWS_AT_ONCE);
    if (page.length === 0) return;
    for (const { position, entry } of page) {
      yield [position, entry];
      from = position + 1;
    }
  }
}

/** Adds every room of a backup, or none. It never replaces one. */
export function restore(db: Sql, path: string): Promise<number> {
  return db.transaction().execute(async (tx) => {
    let count = 0;
    for await (const part of partsOf(path)) {
      if ("entries" in part) {
        await addRoom(tx, part);
        count++;
      }
      await addEntries(tx, part.code, "entries" in part ? part.entries : part.more);
    }
    return count;
  });
}

async function addRoom(db: Sql, { code, heldUntil }: SavedRoom): Promise<void> {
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
}

async function addEntries(db: Sql, room: string, entries: readonly SavedEntry[]): Promise<void> {
  for (let from = 0; from < entries.length; from += ROWS_AT_ONCE) {
    const some = entries.slice(from, from + ROWS_AT_ONCE);
    const rows = some.map(([position, entry]) => ({ room, position, entry }));
    await db.insertInto("entries").values(rows).execute();
  }
}
