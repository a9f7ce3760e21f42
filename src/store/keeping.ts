// Which rooms stay. Only its log says that a room is kept, so every backup and server agrees.
import { setImmediate as breathe } from "node:timers/promises";
import { sql } from "kysely";
import type { Rules } from "../games/index.ts";
import { lastFact } from "./facts.ts";
import type { Sql } from "./schema.ts";

export interface LastGame {
  /** As they were stored. Before the first deal, the rules that are set for it. */
  readonly rules: Rules;
  readonly playedAt: number | null;
}

export interface KeptRoom {
  readonly code: string;
  readonly usedAt: number;
}

/** Few enough that deleting them holds up nobody's move. */
const DELETED_AT_ONCE = 20;
/** How far back `latest` looks. A laptop has fewer, and a large server must still start at once. */
const LATEST_ROOMS = 200;

const USED_AT = sql<number>`case when held_until > stored_at then held_until else stored_at end`;

export class Keeping {
  readonly #db: Sql;
  /** Kept rooms by their last use. None can change unless it is used, so each log is read once. */
  #known = new Map<string, number>();

  constructor(db: Sql) {
    this.#db = db;
  }

  async deleteUnusedSince(time: number, keptTime: number): Promise<number> {
    const unused = this.#db
      .selectFrom("rooms")
      .select("code")
      .where(USED_AT, "<", time)
      .where("code", "not in", this.#db.selectFrom("leases").select("room"));
    const spared = new Map<string, number>();
    const due: string[] = [];
    for (const { code, usedAt } of await unused.select(USED_AT.as("usedAt")).execute()) {
      const isSpared =
        usedAt >= keptTime && (this.#known.get(code) === usedAt || (await this.#isKept(code)));
      if (isSpared) spared.set(code, usedAt);
      else due.push(code);
    }
    this.#known = spared;

    let count = 0;
    for (; due.length > 0; await breathe()) {
      // Asked again, since a room may have been opened, and kept, while the logs were read.
      const stillUnused = unused.where("code", "in", due.splice(0, DELETED_AT_ONCE));
      const gone = await this.#db
        .deleteFrom("rooms")
        .where("code", "in", stillUnused)
        .returning("code")
        .execute();
      count += gone.length;
    }
    return count;
  }

  async latest(most: number): Promise<KeptRoom[]> {
    const rooms = await this.#db
      .selectFrom("rooms")
      .select(["code", USED_AT.as("usedAt")])
      .orderBy("usedAt", "desc")
      .limit(LATEST_ROOMS)
      .execute();
    const kept: KeptRoom[] = [];
    for (const room of rooms) {
      if (kept.length < most && (await this.#isKept(room.code))) kept.push(room);
    }
    return kept;
  }

  async lastGame(code: string): Promise<LastGame | null> {
    const dealt = await lastFact(this.#db, code, ["dealt"]);
    if (dealt) return { rules: dealt.opening.rules as Rules, playedAt: dealt.at };
    const set = await lastFact(this.#db, code, ["opened", "rules-set"]);
    return set ? { rules: set.rules, playedAt: null } : null;
  }

  async #isKept(code: string): Promise<boolean> {
    // SQLite answers without waiting, so a long run of these would hold up every move.
    await breathe();
    const set = await lastFact(this.#db, code, ["opened", "settings-set"]);
    return set?.settings?.kept === true;
  }
}
