import type { Command } from "../rooms/command.ts";
import type { Fact } from "../rooms/entry.ts";
import { refuse } from "../rooms/refusals.ts";
import type { MemberId, Room } from "../rooms/room.ts";
import { bytesOf } from "./bill.ts";
import { type Bucket, fullBucket, type Rate, refill } from "./bucket.ts";

/** A member's own, so that nobody can use up another's or learn anything from theirs. */
export const RATES = {
  commands: { burst: 100, perSecond: 20 },
  /** A narrator can send many in one command. */
  moves: { burst: 1000, perSecond: 20 },
  chat: { burst: 20, perSecond: 1 },
  /** It refills, so that no step is stuck for want of one more move. */
  movesInAStep: { burst: 40, perSecond: 0.5 },
  /** Bytes stored by anything but moves and hosting: as many again each day. */
  extras: { burst: 2_000_000, perSecond: 2_000_000 / 86_400 },
} as const satisfies Record<string, Rate>;

/** About what an entry takes beside its facts. */
const ENVELOPE_BYTES = 100;

type Kind = keyof typeof RATES;

interface Account {
  /** `movesInAStep` is full again when this changes. */
  step: string | null;
  readonly buckets: Partial<Record<Kind, Bucket>>;
}

export class Limiter {
  readonly #accounts = new Map<MemberId, Account>();

  /** Throws `too-fast` past a limit. `step` is the member's own, or null for one who has no seat. */
  charge(member: MemberId, command: Command, step: string | null, now: number): void {
    const account = this.#accountOf(member);
    const pay = (kind: Kind, count = 1): void => {
      if (!take(account, kind, count, now)) throw refuse("too-fast");
    };
    pay("commands");
    if (command.type === "say" || command.type === "exclaim") pay("chat");
    if ("moves" in command) pay("moves", command.moves?.length ?? 0);
    if (command.type !== "play" || step === null) return;
    if (step !== account.step) account.buckets.movesInAStep = fullBucket(RATES.movesInAStep, now);
    account.step = step;
    pay("movesInAStep");
  }

  chargeExtra(member: MemberId, facts: readonly Fact[], now: number): void {
    const bytes = ENVELOPE_BYTES + bytesOf(facts);
    if (!take(this.#accountOf(member), "extras", bytes, now)) throw refuse("said-enough");
  }

  /** Forgets those who have left. */
  tidy({ members }: Room): void {
    for (const member of this.#accounts.keys()) {
      if (!members.some(({ id }) => id === member)) this.#accounts.delete(member);
    }
  }

  #accountOf(member: MemberId): Account {
    const account = this.#accounts.get(member) ?? { step: null, buckets: {} };
    this.#accounts.set(member, account);
    return account;
  }
}

function take({ buckets }: Account, kind: Kind, count: number, now: number): boolean {
  const bucket = buckets[kind] ?? fullBucket(RATES[kind], now);
  buckets[kind] = bucket;
  refill(bucket, RATES[kind], now);
  if (bucket.tokens < count) return false;
  bucket.tokens -= count;
  return true;
}
