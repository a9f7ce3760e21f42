// What all the sockets of one address may make the server hold and read.
import { type Bucket, fullBucket, refill } from "../runtime/bucket.ts";
import type { Share } from "../runtime/share.ts";

export const TRAFFIC_LIMITS = {
  /** Of frames that are unsent or half received. */
  heldBytes: 64_000_000,
  /** Reading, in the units of `inflow.ts`, past what each socket has of its own. */
  reading: { burst: 16_000, perSecond: 8000 },
} as const;

/** Counting visits every socket, so it waits until this much more may be held. */
const RECOUNT_BYTES = 4_000_000;

export interface Holder {
  heldBytes(): number;
  /** How far it is from letting go of that. The furthest is dropped first. */
  owedBytes(): number;
  drop(reason: "holding-too-much"): void;
}

export class Traffic {
  readonly holders = new Set<Holder>();
  readonly #reading: Bucket = fullBucket(TRAFFIC_LIMITS.reading, Date.now());
  #uncounted = 0;

  /** False, and nothing is paid, if the address cannot afford it. */
  pay(units: number): boolean {
    refill(this.#reading, TRAFFIC_LIMITS.reading, Date.now());
    if (this.#reading.tokens < units) return false;
    this.#reading.tokens -= units;
    return true;
  }

  /** Hears that one of its sockets may hold more, and drops the worst if all hold too much. */
  grew(bytes: number): void {
    this.#uncounted += bytes;
    if (this.#uncounted < RECOUNT_BYTES) return;
    this.#uncounted = 0;
    const holders = [...this.holders];
    let held = holders.reduce((sum, holder) => sum + holder.heldBytes(), 0);
    if (held <= TRAFFIC_LIMITS.heldBytes) return;
    const ranked = holders.map((holder) => ({ holder, owed: holder.owedBytes() }));
    for (const { holder } of ranked.sort((a, b) => b.owed - a.owed)) {
      held -= holder.heldBytes();
      this.holders.delete(holder);
      holder.drop("holding-too-much");
      if (held <= TRAFFIC_LIMITS.heldBytes) return;
    }
  }
}

const ofAddress = new WeakMap<Share, Traffic>();

export function trafficOf(share: Share): Traffic {
  const traffic = ofAddress.get(share) ?? new Traffic();
  ofAddress.set(share, traffic);
  return traffic;
}
