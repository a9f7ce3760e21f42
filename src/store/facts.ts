// Questions about a room that is not in memory, answered from the end of its log.
import { isObject, parseJson } from "../engine/plain.ts";
import type { Entry, Fact } from "../rooms/entry.ts";
import type { Sql } from "./schema.ts";

export type Found<Type extends Fact["type"]> = Fact & { type: Type } & Pick<Entry, "at">;

/** The latest fact of these types, with its time. A damaged entry is passed over. */
export async function lastFact<Type extends Fact["type"]>(
  db: Sql,
  code: string,
  types: readonly Type[],
): Promise<Found<Type> | undefined> {
  const isWanted = (fact: unknown): fact is Fact & { type: Type } =>
    isObject(fact) && types.some((type) => type === fact.type);
  const likely = db
    .selectFrom("entries")
    .select(["position", "entry"])
    .where("room", "=", code)
    // Only a sieve, which spares sending and parsing every move.
    .where((is) => is.or(types.map((type) => is("entry", "like", `%"type":"${type}"%`))))
    .orderBy("position", "desc")
    .limit(1);
  let row = await likely.executeTakeFirst();
  while (row) {
    const entry = parseJson(row.entry);
    if (isObject(entry) && Array.isArray(entry.facts) && typeof entry.at === "number") {
      const fact = entry.facts.findLast(isWanted);
      if (fact) return { ...fact, at: entry.at };
    }
    row = await likely.where("position", "<", row.position).executeTakeFirst();
  }
  return undefined;
}
