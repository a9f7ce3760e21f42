// Everything that the server answers, over HTTP.
import { STATUS_CODES } from "node:http";
import type { AddressInfo } from "node:net";
import fastify, { type FastifyError, type FastifyInstance } from "fastify";
import { isNeighbour, reachOf } from "./addresses.ts";
import { limitPlainHttp, WebRequest, WebResponse } from "./plain-http.ts";
import type { Settings } from "./settings.ts";
import { serveWeb } from "./web.ts";

/** No route takes a body. */
const BODY_BYTES = 1024;
const REQUEST_MS = 30_000;
/** For an answer that nobody reads. */
const STALLED_MS = 60_000;

export async function createApp(
  settings: Settings,
  report: (error: unknown) => void,
  isHealthy: () => boolean,
): Promise<FastifyInstance> {
  const app = fastify({
    bodyLimit: BODY_BYTES,
    requestTimeout: REQUEST_MS,
    connectionTimeout: STALLED_MS,
    forceCloseConnections: true,
    http: { IncomingMessage: WebRequest, ServerResponse: WebResponse },
  });
  if (settings.rateLimits) limitPlainHttp(app, settings.trustProxy ?? []);
  app.setErrorHandler((error: FastifyError, _request, reply) => {
    const { statusCode = 500 } = error;
    if (statusCode >= 500) report(error);
    const code = statusCode === 413 ? "too-large" : undefined;
    return reply.code(statusCode).send({ code, message: STATUS_CODES[statusCode] });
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
    return mayKnow ? reachOf({ ...settings, port }) : { urls: [] };
  });
  return app;
}
