// Which server has which room open, and who is connected there. A lease lasts as long as its
// server's row: whoever finds a server dead notes when it was last alive, and deletes the row.
import { randomUUID } from "node:crypto";
import type { MemberId } from "../rooms/room.ts";
import type { Attendance } from "../runtime/store.ts";
import { batched } from "./batch.ts";
import type { Database } from "./database.ts";

/** How long a server that has hung, or been cut off, keeps its leases. */
export const LEASE_MS = 10_000;
/** Well under either database's limit on the values in one statement. */
const ROWS_AT_ONCE = 500;

export class Leases {
  readonly #server = randomUUID();
  readonly #database: Database;
  readonly #tell: (code: string) => void;
  readonly #held = new Map<string, readonly MemberId[]>();
  /** Rooms whose lease in the database is not yet as `#held` has it. */
  readonly #unsaved = new Set<string>();
  readonly #save = batched<void, void>(() => this.#saveAll().then(() => []));

  constructor(database: Database, tell: (code: string) => void) {
    this.#database = database;
    this.#tell = tell;
  }

  get rooms(): string[] {
    return [...this.#held.keys()];
  }

  holds(code: string): boolean {
    return this.#held.has(code);
  }

  async attend(code: string, members: readonly MemberId[] | null): Promise<void> {
    // With no other server to read them, the members are not worth a write.
    const isSame = members !== null && this.#held.has(code) && !this.#database.peers;
    if (members) this.#held.set(code, members);
    else this.#held.delete(code);
    if (isSame) return;
    this.#unsaved.add(code);
    await this.#save();
  }

  async attendance(code: string): Promise<Attendance> {
    const rows = await this.#database.db
      .selectFrom("rooms")
      .leftJoin("leases", "leases.room", "rooms.code")
      .select(["held_until", "server", "members"])
      .where("code", "=", code)
      .execute();
    const others = rows.filter(({ server }) => server !== null && server !== this.#server);
    return {
      elsewhere: others.flatMap(({ members }): MemberId[] => JSON.parse(members ?? "[]")),
      heldUntil: rows.some(({ server }) => server) ? Date.now() : (rows[0]?.held_until ?? null),
    };
  }

  /** The heartbeat. False if this server was unknown: new, or taken for dead meanwhile. */
  async renew(session: number | null, ballast: string): Promise<boolean> {
    const { db } = this.#database;
    const id = this.#server;
    const beat = { beat_at: Date.now(), session, ballast };
    const known = await db.updateTable("servers").set(beat).where("id", "=", id).executeTakeFirst();
    const wasKnown = known.numUpdatedRows > 0;
    if (!wasKnown) {
      for (const code of this.#held.keys()) this.#unsaved.add(code);
      await db
        .insertInto("servers")
        .values({ id, ...beat })
        .execute();
    }
    if (this.#unsaved.size > 0) await this.#save();
    return wasKnown;
  }

  /** Ends the leases of servers that have died, and returns their rooms. */
  async evictDead(): Promise<string[]> {
    const { db, peers } = this.#database;
    const others = await db
      .selectFrom("servers")
      .select(["id", "beat_at", "session"])
      .where("id", "!=", this.#server)
      .execute();
    const sessions = others.length > 0 ? await peers?.sessions() : undefined;
    const rooms: string[] = [];
    for (const { id, beat_at, session } of others) {
      const isAlive = session !== null && sessions?.has(session) && Date.now() - beat_at < LEASE_MS;
      if (!isAlive) rooms.push(...(await this.#evict(id, beat_at)));
    }
    return rooms;
  }

  /** Lets every room go, so that nobody waits to find this server dead. */
  async resign(): Promise<void> {
    await this.#save();
    await this.#evict(this.#server, Date.now());
  }

  async #evict(server: string, lastAlive: number): Promise<string[]> {
    const { db } = this.#database;
    const itsRooms = db.selectFrom("leases").select("room").where("server", "=", server);
    const codes = (await itsRooms.execute()).map(({ room }) => room);
    await db
      .updateTable("rooms")
      .set({ held_until: lastAlive })
      .where("code", "in", itsRooms)
      .where((is) => is.or([is("held_until", "is", null), is("held_until", "<", lastAlive)]))
      .execute();
    await db.deleteFrom("servers").where("id", "=", server).execute();
    for (const code of codes) this.#tell(code);
    return codes;
  }

  async #saveAll(): Promise<void> {
    while (this.#unsaved.size > 0) {
      const codes = [...this.#unsaved].slice(0, ROWS_AT_ONCE);
      for (const code of codes) this.#unsaved.delete(code);
      try {
        await this.#hold(codes.filter((code) => this.#held.has(code)));
        await this.#release(codes.filter((code) => !this.#held.has(code)));
      } catch (error) {
        for (const code of codes) this.#unsaved.add(code);
        throw error;
      }
      for (const code of codes) this.#tell(code);
    }
  }

  async #hold(codes: readonly string[]): Promise<void> {
    if (codes.length === 0) return;
    const server = this.#server;
    await this.#database.db
      .insertInto("leases")
      .values(
        codes.map((room) => ({ room, server, members: JSON.stringify(this.#held.get(room)) })),
      )
      .onConflict((clash) =>
        clash
          .columns(["room", "server"])
          .doUpdateSet((row) => ({ members: row.ref("excluded.members") })),
      )
      .execute();
  }

  async #release(codes: readonly string[]): Promise<void> {
    if (codes.length === 0) return;
    const { db } = this.#database;
    await db
      .updateTable("rooms")
      .set({ held_until: Date.now() })
      .where("code", "in", codes)
      .execute();
    await db
      .deleteFrom("leases")
      .where("server", "=", this.#server)
      .where("room", "in", codes)
      .execute();
  }
}
