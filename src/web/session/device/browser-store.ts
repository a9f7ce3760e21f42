import type { Entry } from "../../../rooms/entry.ts";
import { memoryStore } from "../../../runtime/memory-store.ts";
import type { Store } from "../../../runtime/store.ts";
import { countMatches } from "./counting.ts";
import { keptLog } from "./log.ts";

/**
 * One room's log in this browser's storage; opening another room replaces it, once its matches are in
 * the season. Where storage refuses, play goes on in memory, and `onWrite` hears that nothing was
 * saved.
 */
export function browserStore(onWrite: (isSaved: boolean) => void): Store {
  function entriesOf(code: string): readonly Entry[] {
    const log = keptLog.get();
    return log?.code === code ? log.entries : [];
  }
  return {
    ...memoryStore(),
    read: async (code, from, until) => entriesOf(code).slice(from, until),
    async append(code, position, entry) {
      // Read afresh, since another tab may have played on.
      const entries = entriesOf(code);
      if (position !== entries.length) return false;
      if (position === 0) countMatches(keptLog.get());
      const log = { code, entries: [...entries, entry] };
      onWrite(keptLog.set(log));
      countMatches(log);
      return true;
    },
  };
}
