// Connections that are not WebSockets, or not yet: which those are, and an address's limits on them.
import { IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import proxyAddress from "@fastify/proxy-addr";
import type { FastifyInstance } from "fastify";
import { fullBucket, refill } from "../runtime/bucket.ts";
import type { Share } from "../runtime/share.ts";
import { AddressLimits, type Pass } from "./limits.ts";

export const HTTP_LIMITS = {
  /** A new connection counts as one too. Forty phones that load the page make under 3,000. */
  requests: { burst: 10_000, perSecond: 500 },
  /** Each may hold a file open. */
  unanswered: 1000,
} as const;

const TIDY_MS = 60_000;

/**
 * Node gives every request with an `Upgrade` header to the `upgrade` listener, such as curl's for
 * HTTP/2, unless the request denies it. Node 20 has no `shouldUpgradeCallback`.
 */
export class WebRequest extends IncomingMessage {
  /** Only declared, since Node's constructor sets it before a field would be made. */
  declare private asksToUpgrade: boolean;

  get upgrade(): boolean {
    if (!this.asksToUpgrade) return false;
    return this.method === "CONNECT" || this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(asks: boolean) {
    this.asksToUpgrade = asks;
  }
}

const callerOn = new WeakMap<Socket, Caller>();

/** Counted here, since Node and Fastify answer some bad requests before any hook has seen them. */
export class WebResponse<Request extends IncomingMessage> extends ServerResponse<Request> {
  constructor(...given: [Request]) {
    super(...given);
    callerOn.get(this.req.socket)?.ask(this.req.socket, this);
  }
}

/** The plain connections of one address. */
class Caller {
  readonly #connections = new Map<Socket, { readonly pass: Pass; unanswered: number }>();
  readonly #requests = fullBucket(HTTP_LIMITS.requests, Date.now());
  #unanswered = 0;

  add(socket: Socket, pass: Pass): void {
    this.#connections.set(socket, { pass, unanswered: 0 });
    if (!this.#pay()) socket.destroy();
  }

  remove(socket: Socket): void {
    const connection = this.#connections.get(socket);
    this.#connections.delete(socket);
    this.#unanswered -= connection?.unanswered ?? 0;
    connection?.pass.end();
  }

  /** Hangs up on a request that is past a limit. */
  ask(socket: Socket, response: ServerResponse): void {
    const connection = this.#connections.get(socket);
    if (!connection || this.#unanswered >= HTTP_LIMITS.unanswered || !this.#pay()) {
      return void this.#hangUp(socket);
    }
    this.#unanswered++;
    connection.unanswered++;
    response.on("finish", () => {
      if (!this.#connections.has(socket)) return;
      this.#unanswered--;
      connection.unanswered--;
    });
  }

  #hangUp(socket: Socket): void {
    if (!socket.destroyed) return void socket.destroy();
    // It sent many requests without waiting, and Node parses all that it has read. They run the
    // address into debt, and its other connections go before they can do the same.
    this.#requests.tokens = Math.min(0, this.#requests.tokens) - 1;
    for (const other of this.#connections.keys()) {
      this.remove(other);
      other.destroy();
    }
  }

  #pay(): boolean {
    refill(this.#requests, HTTP_LIMITS.requests, Date.now());
    if (this.#requests.tokens < 1) return false;
    this.#requests.tokens--;
    return true;
  }
}

/** A trusted proxy carries everyone's requests, so it has no such limits. */
export function limitPlainHttp(app: FastifyInstance, trustProxy: readonly string[]): void {
  const isTrusted = proxyAddress.compile([...trustProxy]);
  // Counted apart from WebSockets, so that an address with all of those can still load the page.
  const limits = new AddressLimits();
  const callers = new WeakMap<Share, Caller>();

  function release(this: Socket): void {
    callerOn.get(this)?.remove(this);
    callerOn.delete(this);
    this.off("close", release);
  }

  app.server.on("connection", (socket) => {
    const address = socket.remoteAddress ?? "";
    if (isTrusted(address, 0)) return;
    const pass = limits.open(address);
    if (!pass?.share) return void socket.destroy();
    const caller = callers.get(pass.share) ?? new Caller();
    callers.set(pass.share, caller);
    callerOn.set(socket, caller);
    socket.on("close", release);
    caller.add(socket, pass);
  });
  app.server.on("upgrade", ({ socket }) => release.call(socket));
  app.addHook("onRequest", ({ socket }, reply, next) => {
    if (socket.destroyed) reply.hijack();
    next();
  });

  const tidying = setInterval(() => limits.tidy(), TIDY_MS).unref();
  app.addHook("onClose", async () => clearInterval(tidying));
}
