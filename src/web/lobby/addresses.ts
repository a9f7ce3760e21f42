// The address that goes in the link and the QR code, which must be one that phones can reach.
import { useEffect } from "preact/hooks";
import { isObject } from "../../engine/plain.ts";
import { HOME } from "../session/route.ts";
import { shared, useShared } from "../ui/shared.ts";
import { isText, stored } from "../ui/stored.ts";

interface Addresses {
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
const offered = shared<readonly string[] | null>(null);

async function askServer(): Promise<string[]> {
  try {
    const answer: unknown = await (await fetch(`${HOME}api/addresses`)).json();
    return isObject(answer) && Array.isArray(answer.urls) ? answer.urls.filter(isText) : [];
  } catch {
    return [];
  }
}

/** A secure address is a tunnel's or a proxy's, and so reaches further than any on the Wi-Fi. */
function bestFirst(urls: readonly string[]): string[] {
  const own = THIS_COMPUTER.test(HOME) ? [] : [HOME];
  const secure = [...own, ...urls].filter((url) => url.startsWith("https:"));
  return [...new Set([...secure, ...own, ...urls].map(bare))];
}

export function useAddresses(): Addresses {
  const urls = useShared(offered);
  const wanted = useShared(choice);
  useEffect(() => void askServer().then(offered.set), []);
  const all = bestFirst(urls ?? []);
  const chosen = all.find((url) => url === wanted) ?? all[0] ?? bare(HOME);
  const choose = (address: string): void => {
    kept.set(address);
    choice.set(address);
  };
  return { all: urls && all, chosen, isOnlyHere: THIS_COMPUTER.test(chosen), choose };
}
