// The address that goes in the link and the QR code, which must be one that phones can reach.
import { useEffect } from "preact/hooks";
import { isObject } from "../../engine/plain.ts";
import { HOME } from "../session/route.ts";
import { shared, useShared } from "../ui/shared.ts";
import { isText, stored } from "../ui/stored.ts";

const WARNINGS = ["virtual", "ipv6-only", "wsl"] as const;

interface Offer {
  readonly urls: readonly string[];
  /** Why phones may not get in by any of them. */
  readonly warning?: (typeof WARNINGS)[number] | undefined;
}

interface Addresses extends Pick<Offer, "warning"> {
  /** Best first; null until the server has answered. */
  readonly all: readonly string[] | null;
  readonly chosen: string;
  /** Only this computer can open the chosen address. */
  readonly isOnlyHere: boolean;
  readonly choose: (address: string) => void;
}

const THIS_COMPUTER = /^https?:\/\/(([^/]*\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])([:/]|$)/;

const bare = (url: string): string => url.replace(/\/+$/, "");
const kept = stored("address", 1, isText);
const choice = shared(kept.get());
const offered = shared<Offer | null>(null);

async function askServer(): Promise<Offer> {
  try {
    const answer: unknown = await (await fetch(`${HOME}api/addresses`)).json();
    if (!isObject(answer) || !Array.isArray(answer.urls)) return { urls: [] };
    const warning = WARNINGS.find((each) => each === answer.warning);
    return { urls: answer.urls.filter(isText), warning };
  } catch {
    return { urls: [] };
  }
}

/** A secure address is a tunnel's or a proxy's, and so reaches further than any on the Wi-Fi. */
function bestFirst(urls: readonly string[]): string[] {
  const own = THIS_COMPUTER.test(HOME) ? [] : [HOME];
  const secure = [...own, ...urls].filter((url) => url.startsWith("https:"));
  return [...new Set([...secure, ...own, ...urls].map(bare))];
}

export function useAddresses(): Addresses {
  const offer = useShared(offered);
  const wanted = useShared(choice);
  useEffect(() => void askServer().then(offered.set), []);
  const all = bestFirst(offer?.urls ?? []);
  const chosen = all.find((url) => url === wanted) ?? all[0] ?? bare(HOME);
  const choose = (address: string): void => {
    kept.set(address);
    choice.set(address);
  };
  const isOnlyHere = THIS_COMPUTER.test(chosen);
  // A page that came by a forwarded port has an address of which the server knows nothing.
  const warning = isOnlyHere || offer?.urls.includes(chosen) ? offer?.warning : undefined;
  return { all: offer && all, chosen, isOnlyHere, warning, choose };
}
