// What one address may do. A whole party can share an address, so each limit allows for forty.
import { isIPv6 } from "node:net";
import { getHeapStatistics } from "node:v8";
import type { Refusal } from "../engine/refusal.ts";
import { refuse } from "../rooms/refusals.ts";
import { type Bucket, fullBucket, type Rate, refill } from "../runtime/bucket.ts";
import type { Peer } from "../runtime/services.ts";
import { Share, type ShareSize } from "../runtime/share.ts";
import { SHARE_MB } from "./settings.ts";

export const ADDRESS_RATES = {
  newRooms: { burst: 100, perSecond: 0.1 },
  wrongCodes: { burst: 100, perSecond: 0.2 },
} as const satisfies Record<string, Rate>;

export const SOCKETS_AN_ADDRESS = 2000;

const MB = 1_000_000;

interface Account {
  sockets: number;
  readonly share: Share;
  readonly newRooms: Bucket;
  readonly wrongCodes: Bucket;
}

/** One socket's dealings with the limits of its address. */
export interface Pass extends Required<Pick<Peer, "admit" | "missed">> {
  /** One object for all the sockets of an address. */
  readonly share?: Share;
  /** Hands the socket back. */
  end(): void;
}

export const UNLIMITED: Pass = { admit: () => {}, missed: () => undefined, end: () => {} };

export class AddressLimits {
  readonly #accounts = new Map<string, Account>();
  readonly #now: () => number;
  readonly #shareSize: ShareSize;

  constructor(now: () => number = Date.now, shareMb = SHARE_MB) {
    this.#shareSize = shareOf(shareMb);
    this.#now = now;
  }

  get size(): number {
    return this.#accounts.size;
  }

  /** Null if the address has too many sockets open. */
  open(address: string): Pass | null {
    const account = this.#accountOf(networkOf(address));
    if (account.sockets >= SOCKETS_AN_ADDRESS) return null;
    account.sockets++;
    let isGuessing = false;
    return {
      share: account.share,
      admit: (intent): void => {
        this.#refill(account);
        isGuessing = account.wrongCodes.tokens < 1;
        // A member who comes back with their token is never kept out by a neighbour's guesses.
        if (intent === "join" && isGuessing) throw refuse("too-fast");
        if (intent !== "create") return;
        if (account.newRooms.tokens < 1) throw refuse("too-fast");
        account.newRooms.tokens--;
      },
      missed(): Refusal | undefined {
        // The true answer would tell a guesser whether the room exists.
        if (isGuessing) return refuse("too-fast");
        // This may run into debt, so that guessing on many sockets at once gains nothing.
        account.wrongCodes.tokens--;
        return undefined;
      },
      end: () => void account.sockets--,
    };
  }

  /** Forgets the addresses that owe nothing. */
  tidy(): void {
    const { newRooms, wrongCodes } = ADDRESS_RATES;
    for (const [network, account] of this.#accounts) {
      this.#refill(account);
      const isPaidUp =
        account.newRooms.tokens >= newRooms.burst && account.wrongCodes.tokens >= wrongCodes.burst;
      const isUnused = account.share.heldBytes === 0 && account.share.diskUsed(this.#now()) <= 0;
      if (isPaidUp && isUnused && account.sockets === 0) this.#accounts.delete(network);
    }
  }

  #accountOf(network: string): Account {
    const account = this.#accounts.get(network) ?? {
      sockets: 0,
      share: new Share(this.#shareSize, this.#now()),
      newRooms: fullBucket(ADDRESS_RATES.newRooms, this.#now()),
      wrongCodes: fullBucket(ADDRESS_RATES.wrongCodes, this.#now()),
    };
    this.#accounts.set(network, account);
    return account;
  }

  #refill(account: Account): void {
    refill(account.newRooms, ADDRESS_RATES.newRooms, this.#now());
    refill(account.wrongCodes, ADDRESS_RATES.wrongCodes, this.#now());
  }
}

/** A quarter of the heap leaves space for a game that runs over, and for garbage. */
function shareOf(mb: number): ShareSize {
  const memoryBytes = Math.min(8 * mb * MB, getHeapStatistics().heap_size_limit / 4);
  return { diskBytes: mb * MB, memoryBytes };
}

/** One IPv6 household has a whole /64 to choose addresses from. */
function networkOf(address: string): string {
  if (!isIPv6(address)) return address;
  if (address.includes(".")) return address.replace(/.*:/, "");
  const [head = [], tail = []] = address.split("::").map((half) => (half ? half.split(":") : []));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(":");
}
