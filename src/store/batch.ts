// Group commit: whatever arrives while one write is under way shares the next.

interface Waiting<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * `work` answers its items in order. If it fails, all of them fail. `lingerMs` says how long an
 * item may wait for company, and the most hurried one sets the pace.
 */
export function batched<Item, Result>(
  work: (items: Item[]) => Promise<readonly Result[]>,
  lingerMs: (item: Item) => number = () => 0,
): (item: Item) => Promise<Result> {
  let waiting: Waiting<Item, Result>[] = [];
  let isBusy = false;
  let lingering: NodeJS.Timeout | undefined;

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
    for (const { item } of waiting) schedule(item);
  }

  function begin(): void {
    clearTimeout(lingering);
    lingering = undefined;
    isBusy = true;
    // Not at once: the sockets that are ready in this turn of the event loop join in first.
    setImmediate(flush);
  }

  function schedule(item: Item): void {
    if (isBusy) return;
    const ms = lingerMs(item);
    if (ms < 1) begin();
    else lingering ??= setTimeout(begin, ms);
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      schedule(item);
    });
}
