import { memoryStore } from "../../src/runtime/memory-store.ts";

/** A store in memory that keeps snapshots as a server's does, and counts the entries read. */
export function storeWithSnapshots(logs = new Map()) {
  const store = memoryStore(logs);
  const saved = new Map();
  const filed = new Map();
  const counts = { read: 0, savedBytes: 0 };
  return {
    ...store,
    logs,
    saved,
    counts,
    async read(code, from, until) {
      const entries = await store.read(code, from, until);
      counts.read += entries.length;
      return entries;
    },
    snapshots: {
      load: async (code) => saved.get(code) ?? null,
      async save(code, snapshot, games) {
        saved.set(code, snapshot);
        counts.savedBytes += snapshot.length;
        const texts = games.map(({ number, text }) => [number, text]);
        filed.set(code, new Map([...(filed.get(code) ?? []), ...texts]));
      },
      games: async (code, before, most) =>
        [...(filed.get(code) ?? [])]
          .filter(([number]) => number < before)
          .sort(([a], [b]) => b - a)
          .slice(0, most)
          .map(([, text]) => text),
    },
  };
}
