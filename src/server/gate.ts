// One set of limits for an address, whether it comes by a socket or by a plain request.
import type { IncomingMessage } from "node:http";
import proxyAddress from "@fastify/proxy-addr";
import { AddressLimits, type Pass, UNLIMITED } from "./limits.ts";
import type { Settings } from "./settings.ts";

const TIDY_MS = 60_000;

export interface Gate {
  /** Null if the address has too many connections open. */
  passFor(request: IncomingMessage): Pass | null;
  close(): void;
}

export function openGate({ trustProxy = [], rateLimits }: Settings): Gate {
  const isTrusted = proxyAddress.compile([...trustProxy]);
  const limits = new AddressLimits();
  const tidying = setInterval(() => limits.tidy(), TIDY_MS).unref();
  return {
    passFor: (request) =>
      rateLimits ? limits.open(proxyAddress(request, isTrusted) ?? "") : UNLIMITED,
    close: () => clearInterval(tidying),
  };
}
