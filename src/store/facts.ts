// Questions about a room that is not in memory, answered without reading its log through.
import { sql } from "kysely";
import { isObject, parseJson } from "../engine/plain.ts";
import type { Entry, Fact } from "../rooms/entry.ts";
import { isThere, readLog } from "./entries.ts";
import { type IndexedFact, mentions, type Sql } from "./schema.ts";

export type Found<Type extends Fact["type"]> = Fact & { type: Type } & Pick<Entry, "at">;

/** How many damaged entries are passed over before the search is given up. */
const MOST_TRIES = 10;

/** The latest fact of a type, with its time. */
export async function lastFact<Type extends IndexedFact>(
  db: Sql,
  code: string,
  type: Type,
): Promise<Found<Type> | undefined> {
  const likely = db
    .selectFrom("entries")
    .select(["position", "entry"])
    .where("room", "=", code)
    .where(isThere(code))
    .where(sql.raw<boolean>(mentions(type)))
    .orderBy("position", "desc")
    .limit(1);
  let row = await likely.executeTakeFirst();
  for (let tries = 1; row && tries <= MOST_TRIES; tries++) {
    const fact = factIn(row.entry, type);
    if (fact) return fact;
    row = await likely.where("position", "<", row.position).executeTakeFirst();
  }
  return undefined;
}

export async function opening(db: Sql, code: string): Promise<Found<"opened"> | undefined> {
  const [first] = await readLog(db, code, 0, 1);
  return first && factIn(first.entry, "opened");
}

function factIn<Type extends Fact["type"]>(text: string, type: Type): Found<Type> | undefined {
  const entry = parseJson(text);
  if (!isObject(entry) || !Array.isArray(entry.facts) || typeof entry.at !== "number") return;
  const isWanted = (fact: unknown): fact is Fact & { type: Type } =>
    isObject(fact) && fact.type === type;
  const fact = entry.facts.findLast(isWanted);
  return fact && { ...fact, at: entry.at };
}
