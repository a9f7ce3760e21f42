import type { Command } from "../rooms/command.ts";
import { refuse } from "../rooms/refusals.ts";
import type { MemberId } from "../rooms/room.ts";
import { type Bucket, fullBucket, type Rate, refill } from "./bucket.ts";

/** A member's own, so that nobody can use up another's or learn anything from theirs. */
export const RATES = {
  commands: { burst: 100, perSecond: 20 },
  chat: { burst: 20, perSecond: 1 },
  /** It refills, so that no step is stuck for want of one more move. */
  movesInAStep: { burst: 40, perSecond: 0.5 },
} as const satisfies Record<string, Rate>;

interface ScopedBucket extends Bucket {
  /** A bucket is full again when this changes. */
  scope: string;
}

export class Limiter {
  readonly #buckets = new Map<string, ScopedBucket>();

  /** Throws `too-fast` past a limit. `step` is the member's own, or null for one who has no seat. */
  charge(member: MemberId, command: Command, step: string | null, now: number): void {
    this.#take(member, "commands", "", now);
    if (command.type === "say" || command.type === "exclaim") this.#take(member, "chat", "", now);
    if (command.type === "play" && step !== null) this.#take(member, "movesInAStep", step, now);
  }

  #take(member: MemberId, kind: keyof typeof RATES, scope: string, now: number): void {
    const name = `${member}/${kind}`;
    const known = this.#buckets.get(name);
    const bucket = known?.scope === scope ? known : { ...fullBucket(RATES[kind], now), scope };
    this.#buckets.set(name, bucket);
    refill(bucket, RATES[kind], now);
    if (bucket.tokens < 1) throw refuse("too-fast");
    bucket.tokens--;
  }
}
