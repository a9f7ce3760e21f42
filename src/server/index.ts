// Puts a server together: the store, the runtime, the routes and the metrics.
import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Logger } from "pino";
import { refuse } from "../rooms/refusals.ts";
import { createRuntime } from "../runtime/index.ts";
import { openStore, type ServerStore } from "../store/index.ts";
import { explain } from "../text/refusals.ts";
import { openGate } from "./gate.ts";
import { serveKeeping, sweepOldRooms } from "./keeping.ts";
import { spareKeyPrinter } from "./locked-out.ts";
import { reporter } from "./log.ts";
import type { Metrics } from "./metrics.ts";
import { createApp } from "./routes.ts";
import { FairScheduler } from "./scheduler.ts";
import type { Settings } from "./settings.ts";
import { GOING_AWAY, type SocketHost } from "./socket.ts";
import { acceptSockets } from "./upgrade.ts";

export interface RunningServer {
  readonly port: number;
  readonly metricsPort: number | undefined;
  readonly latestKept: ServerStore["latestKept"];
  /** Finishes the writes under way, sends clients elsewhere and lets every room go. */
  close(): Promise<void>;
}

const MINUTE_MS = 60_000;
/** For sockets to take their last frames. A phone that is asleep would never say goodbye. */
const GOODBYE_MS = 1000;

export async function startServer(settings: Settings, log: Logger): Promise<RunningServer> {
  let metrics: Metrics | undefined;
  const logFault = reporter(log);
  function report(error: unknown, room?: string | null): void {
    metrics?.faulted();
    logFault(error, room);
  }

  const store = await openStore(settings, {
    committed: (entries, ms) => metrics?.committed(entries, ms),
    failing(err): void {
      if (err) log.error({ err }, "Moves cannot be saved, so games are on hold");
      else log.warn("Moves are being saved again");
    },
  });
  const runtime = createRuntime({
    store,
    scheduler: new FairScheduler(),
    explain,
    report,
    refused: ({ code }) => metrics?.refused(code),
    lockedOut: spareKeyPrinter(settings),
    rateLimits: settings.rateLimits,
    tempo: settings.pace,
    idleMs: settings.idleMinutes * MINUTE_MS,
  });
  const host: SocketHost = {
    runtime,
    report,
    rateLimits: settings.rateLimits,
    checkSpace(): void {
      if (runtime.liveRooms().length >= settings.maxRooms) throw refuse("server-full");
    },
    dropped(reason): void {
      metrics?.dropped(reason);
      log.debug({ reason }, "Dropped a socket");
    },
  };
  const stopSweeping = sweepOldRooms(store, settings, log);
  const app = await createApp(settings, report, store.isHealthy);
  const gate = openGate(settings, log);
  serveKeeping(app, settings, store, gate);
  const sockets = acceptSockets(app.server, gate, host);
  const { clients } = sockets;

  async function close(): Promise<void> {
    metrics?.server.close().closeAllConnections();
    // First, so that a client who is sent away does not come straight back here.
    app.server.close();
    gate.close();
    await Promise.all([stopSweeping(), runtime.close()]);
    for (const socket of clients) socket.close(GOING_AWAY);
    const impatience = setTimeout(() => {
      for (const socket of clients) socket.terminate();
    }, GOODBYE_MS);
    const hungUp = new Promise((resolve) => sockets.close(resolve));
    await Promise.all([store.close(), app.close(), hungUp]);
    clearTimeout(impatience);
  }

  try {
    await app.ready();
    const port = await listen(app.server, settings.port, settings.host, "--port");
    const running = { port, metricsPort: undefined, latestKept: store.latestKept, close };
    if (settings.metricsPort === undefined) return running;
    metrics = (await import("./metrics.ts")).createMetrics({
      rooms: () => runtime.liveRooms().length,
      sockets: () => clients.size,
      isHealthy: store.isHealthy,
    });
    const { metricsPort: wanted, metricsHost } = settings;
    const metricsPort = await listen(metrics.server, wanted, metricsHost, "--metrics-port");
    return { ...running, metricsPort };
  } catch (error) {
    await close();
    throw error;
  }
}

async function listen(server: Server, port: number, host: string, flag: string): Promise<number> {
  try {
    await once(server.listen({ port, host, backlog: 4096 }), "listening");
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const another = `Choose another with ${flag}.`;
    if (code === "EADDRINUSE") throw new Error(`Port ${port} is already in use. ${another}`);
    if (code === "EACCES") throw new Error(`You may not listen on port ${port}. ${another}`);
    const why = code === "EADDRNOTAVAIL" ? "it is not an address of this computer" : message;
    throw new Error(`Cannot listen on ${host}: ${why}.`, { cause });
  }
}
