import { isObject } from "../../../engine/plain.ts";
import type { Entry } from "../../../rooms/entry.ts";
import { memoryStore } from "../../../runtime/memory-store.ts";
import type { Store } from "../../../runtime/store.ts";
import { isText, stored } from "../../ui/stored.ts";

/** The entries are those that a server stores, and carry their own version. */
interface Log {
  readonly code: string;
  readonly entries: readonly Entry[];
}

function isLog(value: unknown): value is Log {
  return isObject(value) && isText(value.code) && Array.isArray(value.entries);
}

const kept = stored("device-log", 1, isLog);

/**
 * One room's log in this browser's storage; opening another room replaces it. Where storage
 * refuses, play goes on in memory, and `onWrite` hears that nothing was saved.
 */
export function browserStore(onWrite: (isSaved: boolean) => void): Store {
  function entriesOf(code: string): readonly Entry[] {
    const log = kept.get();
    return log?.code === code ? log.entries : [];
  }
  return {
    ...memoryStore(),
    read: async (code, from) => entriesOf(code).slice(from),
    async append(code, position, entry) {
      // Read afresh, since another tab may have played on.
      const entries = entriesOf(code);
      if (position !== entries.length) return false;
      onWrite(kept.set({ code, entries: [...entries, entry] }));
      return true;
    },
  };
}
