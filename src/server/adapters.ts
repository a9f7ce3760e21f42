// Which of this computer's addresses a phone in the same room is likely to reach. Nothing is probed.
import { type NetworkInterfaceInfo, networkInterfaces, release } from "node:os";

export interface Machine {
  readonly adapters: ReturnType<typeof networkInterfaces>;
  /** The kernel's release, which tells WSL 2 from any other Linux. */
  readonly kernel: string;
}

/** Why phones may not get in. */
export type Warning = "virtual" | "ipv6-only" | "wsl";

type Adapter = NetworkInterfaceInfo & { readonly name: string };

const VIRTUAL_NAMES = [
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|lxc|lxd|cni|podman)|virtual|vmware|wsl/i,
  /^(u?tun|tap|wg|zt|feth|ipsec)|vpn|tailscale|zerotier|nordlynx|warp|mullvad|hamachi/i,
];
// Windows calls VirtualBox's and VMware's adapters "Ethernet 2": only the maker's prefix tells.
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0)/i;
const HYPER_V_MAC = /^00:15:5d/i;
const NO_MAC = "00:00:00:00:00:00";

const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
/** Set aside for benchmarks, and taken by proxies such as Clash. */
const PROXY_RANGE = /^198\.1[89]\./;
const SELF_ASSIGNED = /^169\.254\./;
/** 192.0.0.0/29: what a computer on an IPv6 network calls itself, to its own programs only. */
const TRANSLATED = /^192\.0\.0\.[0-7]$/;

export function thisMachine(): Machine {
  try {
    return { adapters: networkInterfaces(), kernel: release() };
  } catch {
    // Android and some sandboxes refuse to list them.
    return { adapters: {}, kernel: release() };
  }
}

/** Best first, with a warning if even the best is doubtful. */
export function lanOf({ adapters, kernel }: Machine): { hosts: string[]; warning?: Warning } {
  const all = Object.entries(adapters)
    .flatMap(([name, addresses = []]) => addresses.map((each) => ({ name, ...each })))
    .filter((each) => each.family === "IPv4" && !each.internal);
  // Mirrored networking gives WSL the real adapters. Otherwise only Windows can see it.
  const isBehindWindows = ({ mac }: Adapter): boolean =>
    /microsoft-standard/i.test(kernel) && HYPER_V_MAC.test(mac);
  const isTranslated = ({ address }: Adapter): boolean => TRANSLATED.test(address);
  const usable = all
    .filter((each) => !SELF_ASSIGNED.test(each.address))
    .filter((each) => !isTranslated(each) && !isBehindWindows(each))
    .sort((a, b) => rank(a) - rank(b));

  const hosts = usable.map((each) => each.address);
  if (!usable.every(isVirtual)) return { hosts };
  if (all.some(isBehindWindows)) return { hosts, warning: "wsl" };
  if (all.some(isTranslated)) return { hosts, warning: "ipv6-only" };
  return hosts.length > 0 ? { hosts, warning: "virtual" } : { hosts };
}

function isVirtual({ name, mac, address }: Adapter): boolean {
  const isNamedSo = VIRTUAL_NAMES.some((pattern) => pattern.test(name));
  return isNamedSo || VIRTUAL_MAC.test(mac) || PROXY_RANGE.test(address);
}

function rank(adapter: Adapter): number {
  const range = HOME_RANGES.findIndex((pattern) => pattern.test(adapter.address));
  // A tunnel has no hardware address, whatever it is called. It is only a hint: Android hides them all.
  const doubt = isVirtual(adapter) ? 2 : Number(adapter.mac === NO_MAC);
  return doubt * 10 + (range < 0 ? HOME_RANGES.length : range);
}
