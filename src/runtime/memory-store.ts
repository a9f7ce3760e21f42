import type { Entry } from "../rooms/entry.ts";
import type { Store } from "./store.ts";

/** A store that lasts as long as `logs` does. Entries pass through JSON, as in a database. */
export function memoryStore(logs: Map<string, string[]> = new Map()): Store {
  return {
    shared: false,
    async append(code, position, entry) {
      const log = logs.get(code) ?? [];
      if (position !== log.length) return false;
      log.push(JSON.stringify(entry));
      logs.set(code, log);
      return true;
    },
    read: async (code, from, until) =>
      (logs.get(code) ?? []).slice(from, until).map((text): Entry => JSON.parse(text)),
    subscribe: () => () => {},
    attend: async () => {},
    attendance: async () => ({ elsewhere: [], heldUntil: null }),
  };
}
