// Everything that the server answers, over HTTP and WebSocket.
import { STATUS_CODES } from "node:http";
import type { AddressInfo } from "node:net";
import websocket from "@fastify/websocket";
import fastify, { type FastifyError, type FastifyInstance } from "fastify";
import { refuse } from "../rooms/refusals.ts";
import { isNeighbour, reachableUrls } from "./addresses.ts";
import { AddressLimits, UNLIMITED } from "./limits.ts";
import type { Settings } from "./settings.ts";
import { SOCKET_LIMITS, type SocketHost, serveSocket, turnAway } from "./socket.ts";
import { serveWeb } from "./web.ts";

/** No route takes a body. */
const BODY_BYTES = 1024;
const REQUEST_MS = 30_000;
const TIDY_MS = 60_000;

export async function createApp(
  settings: Settings,
  host: SocketHost,
  isHealthy: () => boolean,
): Promise<FastifyInstance> {
  const app = fastify({
    trustProxy: settings.trustProxy ? [...settings.trustProxy] : false,
    bodyLimit: BODY_BYTES,
    requestTimeout: REQUEST_MS,
    forceCloseConnections: true,
  });
  app.setErrorHandler((error: FastifyError, _request, reply) => {
    const { statusCode = 500 } = error;
    if (statusCode >= 500) host.report(error);
    const code = statusCode === 413 ? "too-large" : undefined;
    return reply.code(statusCode).send({ code, message: STATUS_CODES[statusCode] });
  });

  await app.register(websocket, {
    options: { maxPayload: SOCKET_LIMITS.readBytes },
    // ws has already sent the close frame that says what was wrong with the client's.
    errorHandler: (_error, socket) => socket.close(),
  });
  const limits = new AddressLimits();
  const tidying = setInterval(() => limits.tidy(), TIDY_MS).unref();
  app.addHook("onClose", async () => clearInterval(tidying));
  app.get("/socket", { websocket: true }, (socket, request) => {
    const pass = settings.rateLimits ? limits.open(request.ip ?? "") : UNLIMITED;
    if (pass) serveSocket(socket, pass, host);
    else turnAway(socket, refuse("too-fast"));
  });

  await serveWeb(app);

  app.get("/healthz", (_request, reply) => {
    reply.header("cache-control", "no-store");
    if (isHealthy()) return { status: "ok" };
    return reply.code(503).send({ status: "unavailable", reason: "Moves cannot be stored." });
  });

  app.get("/api/addresses", (request, reply) => {
    reply.header("cache-control", "no-store");
    const mayKnow =
      settings.publicUrl || isNeighbour(request.socket.remoteAddress, request.headers);
    const { port } = app.server.address() as AddressInfo;
    return { urls: mayKnow ? reachableUrls({ ...settings, port }) : [] };
  });
  return app;
}
