// Which rooms stay. Only its log says that a room is kept, so every backup and server agrees.
import { setImmediate as breathe } from "node:timers/promises";
import { sql } from "kysely";
import type { Rules } from "../games/index.ts";
import { deleteRoom } from "./deleting.ts";
import { BEING_DELETED } from "./entries.ts";
import { lastFact, opening } from "./facts.ts";
import type { Sql } from "./schema.ts";

export interface LastMatch {
  /** As they were stored. Before the first deal, the rules that are set for it. */
  readonly rules: Rules;
  readonly playedAt: number | null;
}

export interface KeptRoom {
  readonly code: string;
  readonly usedAt: number;
}

type Listed = KeptRoom & { readonly stored_at: number };

const ROOMS_AT_ONCE = 500;
/** How far back `latest` looks. A laptop has fewer, and a large server must still start at once. */
const LATEST_ROOMS = 200;

const USED_AT = sql<number>`case when held_until > stored_at then held_until else stored_at end`;

export class Keeping {
  readonly #db: Sql;

  constructor(db: Sql) {
    this.#db = db;
  }

  async deleteUnusedSince(time: number, keptTime: number, stop?: AbortSignal): Promise<number> {
    // Asked again as each is deleted, since a room may have been opened, and kept, meanwhile.
    const isUnused = sql<boolean>`(${USED_AT} < ${time}
      and not exists (select 1 from leases where room = code))`;
    let count = 0;
    for await (const { code, stored_at, usedAt } of this.#everyRoom()) {
      if (stop?.aborted) break;
      const isDue =
        stored_at === BEING_DELETED ||
        (usedAt < time && (usedAt < keptTime || !(await this.#isKept(code))));
      if (isDue && (await deleteRoom(this.#db, code, isUnused, stop))) count++;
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

  async lastMatch(code: string): Promise<LastMatch | null> {
    const dealt = await lastFact(this.#db, code, "dealt");
    if (dealt) return { rules: dealt.opening.rules as Rules, playedAt: dealt.at };
    const set = (await lastFact(this.#db, code, "rules-set")) ?? (await opening(this.#db, code));
    return set ? { rules: set.rules, playedAt: null } : null;
  }

  async *#everyRoom(): AsyncGenerator<Listed> {
    const rooms = this.#db
      .selectFrom("rooms")
      .select(["code", "stored_at", USED_AT.as("usedAt")])
      .orderBy("code")
      .limit(ROOMS_AT_ONCE);
    for (let after: string | undefined = ""; after !== undefined; await breathe()) {
      const page: Listed[] = await rooms.where("code", ">", after).execute();
      yield* page;
      after = page.at(-1)?.code;
    }
  }

  async #isKept(code: string): Promise<boolean> {
    // SQLite answers without waiting, so a long run of these would hold up every move.
    await breathe();
    const set = (await lastFact(this.#db, code, "settings-set")) ?? (await opening(this.#db, code));
    return set?.settings?.kept === true;
  }
}
