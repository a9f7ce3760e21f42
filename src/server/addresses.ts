// Which addresses a phone can use to reach this server.
import type { IncomingHttpHeaders } from "node:http";
import { BlockList, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

export interface Listening {
  readonly host: string;
  readonly port: number;
  readonly publicUrl?: string | undefined;
}

type Adapters = ReturnType<typeof networkInterfaces>;

const VIRTUAL_NAME =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|lxc|lxd|cni|podman|u?tun|tap|wg|zt)|virtual|vmware|wsl|tailscale|vpn/i;
// Windows calls VirtualBox's and VMware's adapters "Ethernet 2": only the maker's prefix tells.
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0)/i;
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
const PROXY_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via"];

const nearby = new BlockList();
nearby.addSubnet("127.0.0.0", 8);
nearby.addSubnet("10.0.0.0", 8);
nearby.addSubnet("172.16.0.0", 12);
nearby.addSubnet("192.168.0.0", 16);
nearby.addAddress("::1", "ipv6");

/** Best first. Empty when only this computer can reach the server. */
export function reachableUrls(at: Listening, adapters: Adapters = currentAdapters()): string[] {
  if (at.publicUrl) return [at.publicUrl];
  if (isLoopback(at.host)) return [];
  const hosts = isEveryAddress(at.host) ? lanAddresses(adapters) : [at.host];
  return hosts.map((host) => urlOf(host, at.port));
}

/** The address to open on the computer that runs the server. */
export function localUrl({ host, port }: Listening): string {
  return urlOf(isEveryAddress(host) ? "localhost" : host, port);
}

/** Whether a request came straight from this computer or its own network. */
export function isNeighbour(address: string | undefined, headers: IncomingHttpHeaders): boolean {
  if (!address || PROXY_HEADERS.some((name) => name in headers)) return false;
  return nearby.check(address, isIPv6(address) ? "ipv6" : "ipv4");
}

function lanAddresses(adapters: Adapters): string[] {
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) => addresses.map((each) => ({ name, ...each })))
    .filter((each) => each.family === "IPv4" && !each.internal)
    .filter((each) => !each.address.startsWith("169.254."))
    .sort((a, b) => rank(a) - rank(b))
    .map((each) => each.address);
}

function rank({ name, mac, address }: { name: string; mac: string; address: string }): number {
  const range = HOME_RANGES.findIndex((pattern) => pattern.test(address));
  const isVirtual = VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac);
  return (isVirtual ? 10 : 0) + (range < 0 ? HOME_RANGES.length : range);
}

function currentAdapters(): Adapters {
  try {
    return networkInterfaces();
  } catch {
    // Android and some sandboxes refuse to list them.
    return {};
  }
}

function isEveryAddress(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

function isLoopback(host: string): boolean {
  return host === "localhost" || host === "::1" || host.startsWith("127.");
}

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
