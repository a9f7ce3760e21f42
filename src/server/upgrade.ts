// Turns requests for `/socket` into WebSockets. They bypass Fastify, whose plugin keeps each
// request and reply for as long as its socket lives: a third of a room's memory.
import type { Server } from "node:http";
import proxyAddress from "@fastify/proxy-addr";
import { WebSocketServer } from "ws";
import { refuse } from "../rooms/refusals.ts";
import { AddressLimits, UNLIMITED } from "./limits.ts";
import type { Settings } from "./settings.ts";
import { SOCKET_LIMITS, type SocketHost, serveSocket, turnAway } from "./socket.ts";

const TIDY_MS = 60_000;

export function acceptSockets(
  server: Server,
  settings: Settings,
  host: SocketHost,
): WebSocketServer {
  const isTrusted = proxyAddress.compile([...(settings.trustProxy ?? [])]);
  const limits = new AddressLimits();
  const tidying = setInterval(() => limits.tidy(), TIDY_MS).unref();
  const sockets = new WebSocketServer({
    noServer: true,
    path: "/socket",
    maxPayload: SOCKET_LIMITS.readBytes,
  });
  sockets.on("close", () => clearInterval(tidying));
  sockets.on("connection", (socket, request) => {
    socket.on("error", ignore);
    const address = proxyAddress(request, isTrusted) ?? "";
    const pass = settings.rateLimits ? limits.open(address) : UNLIMITED;
    if (pass) serveSocket(socket, request.socket, pass, host);
    else turnAway(socket, refuse("too-fast"));
  });
  server.on("upgrade", (request, stream, head) => {
    sockets.handleUpgrade(request, stream, head, (socket) => {
      sockets.emit("connection", socket, request);
    });
  });
  return sockets;
}

/** ws has already sent the close frame that says what was wrong with the client's. */
function ignore(): void {}
