// Which addresses a phone can use to reach this server.
import type { IncomingHttpHeaders } from "node:http";
import { BlockList, isIPv6 } from "node:net";
import { lanOf, type Machine, thisMachine, type Warning } from "./adapters.ts";

export interface Listening {
  readonly host: string;
  readonly port: number;
  readonly publicUrl?: string | undefined;
}

export interface Reach {
  /** Best first. Empty when only this computer can reach the server. */
  readonly urls: readonly string[];
  readonly warning?: Warning;
}

const PROXY_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via"];

const nearby = new BlockList();
nearby.addSubnet("127.0.0.0", 8);
nearby.addSubnet("10.0.0.0", 8);
nearby.addSubnet("172.16.0.0", 12);
nearby.addSubnet("192.168.0.0", 16);
nearby.addAddress("::1", "ipv6");

export function reachOf(at: Listening, machine: Machine = thisMachine()): Reach {
  if (at.publicUrl) return { urls: [at.publicUrl] };
  if (isLoopback(at.host)) return { urls: [] };
  const { hosts, ...doubt } = isEveryAddress(at.host) ? lanOf(machine) : { hosts: [at.host] };
  return { urls: hosts.map((host) => urlOf(host, at.port)), ...doubt };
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

function isEveryAddress(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

function isLoopback(host: string): boolean {
  return host === "localhost" || host === "::1" || host.startsWith("127.");
}

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
