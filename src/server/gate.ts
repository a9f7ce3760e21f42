// One set of limits for an address, whether it comes by a socket or by a plain request.
import type { IncomingMessage } from "node:http";
import proxyAddress from "@fastify/proxy-addr";
import type { Logger } from "pino";
import { AddressLimits, type Pass, UNLIMITED } from "./limits.ts";
import type { Settings } from "./settings.ts";

const TIDY_MS = 60_000;
const UNTRUSTED_PROXY =
  "Guests who come through the tunnel or proxy share one limit. Start with --trust-proxy loopback";

const isLoopback = proxyAddress.compile("loopback");

export interface Gate {
  /** Null if the address has too many connections open. */
  passFor(request: IncomingMessage): Pass | null;
  close(): void;
}

export function openGate({ trustProxy = [], rateLimits, shareMb }: Settings, log: Logger): Gate {
  const isTrusted = proxyAddress.compile([...trustProxy]);
  const limits = new AddressLimits(Date.now, shareMb);
  const tidying = setInterval(() => limits.tidy(), TIDY_MS).unref();
  let mayWarn = trustProxy.length === 0;
  return {
    passFor(request): Pass | null {
      if (!rateLimits) return UNLIMITED;
      if (mayWarn && isThroughLocalProxy(request)) {
        mayWarn = false;
        log.warn(UNTRUSTED_PROXY);
      }
      return limits.open(proxyAddress(request, isTrusted) ?? "");
    },
    close: () => clearInterval(tidying),
  };
}

/** Anyone can send the header, so a stranger's must not get the host to trust it. */
function isThroughLocalProxy({ headers, socket }: IncomingMessage): boolean {
  return "x-forwarded-for" in headers && isLoopback(socket.remoteAddress ?? "", 0);
}
