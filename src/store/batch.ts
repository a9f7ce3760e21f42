// Group commit: whatever arrives while one write is under way shares the next.

interface Waiting<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * `work` answers its items in order. If it fails, all of them fail. `lingerMs` says how long the
 * first item of a batch should wait for company.
 */
export function batched<Item, Result>(
  work: (items: Item[]) => Promise<readonly Result[]>,
  lingerMs: (first: Item) => number = () => 0,
): (item: Item) => Promise<Result> {
  let waiting: Waiting<Item, Result>[] = [];
  let isBusy = false;

  async function flush(): Promise<void> {
    const batch = waiting;
    waiting = [];
    try {
      const results = await work(batch.map(({ item }) => item));
      for (const [index, { resolve }] of batch.entries()) resolve(results[index] as Result);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    isBusy = false;
    schedule();
  }

  function schedule(): void {
    const [first] = waiting;
    if (isBusy || !first) return;
    isBusy = true;
    const ms = lingerMs(first.item);
    // Never at once: the sockets that are ready in this turn of the event loop join in first.
    if (ms >= 1) setTimeout(flush, ms);
    else setImmediate(flush);
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      schedule();
    });
}
