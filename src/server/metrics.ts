// Prometheus metrics, on a port of their own. They count the whole server, and name no room.
import { createServer, type Server } from "node:http";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

interface Readings {
  rooms(): number;
  sockets(): number;
  isHealthy(): boolean;
}

export interface Metrics {
  /** Not yet listening. */
  readonly server: Server;
  committed(entries: number, ms: number): void;
  dropped(reason: string): void;
  refused(code: string): void;
  faulted(): void;
}

export function createMetrics(readings: Readings): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const named = (
    name: string,
    help: string,
  ): { name: string; help: string; registers: Registry[] } => ({
    name: `parlour_${name}`,
    help,
    registers: [registry],
  });
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      ...named(name, help),
      collect(): void {
        this.set(read());
      },
    });

  gauge("rooms", "Rooms in memory.", readings.rooms);
  gauge("sockets", "Open sockets.", readings.sockets);
  gauge("healthy", "1 while moves can be stored.", () => Number(readings.isHealthy()));
  const entries = new Counter(named("entries_total", "Entries stored: moves, joins and the rest."));
  const faults = new Counter(named("faults_total", "Errors that were not a client's mistake."));
  const commits = new Histogram({
    ...named("commit_seconds", "The time that one group commit took."),
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
  });
  const drops = new Counter({
    ...named("dropped_sockets_total", "Sockets that the server gave up on."),
    labelNames: ["reason"],
  });
  const refusals = new Counter({
    ...named("refusals_total", "Refusals, by their public code."),
    labelNames: ["code"],
  });

  const server = createServer(async (request, response) => {
    if (request.url !== "/metrics") return void response.writeHead(404).end();
    const text = await registry.metrics();
    response.writeHead(200, { "content-type": registry.contentType }).end(text);
  });
  return {
    server,
    committed(count, ms): void {
      entries.inc(count);
      commits.observe(ms / 1000);
    },
    dropped: (reason) => drops.inc({ reason }),
    refused: (code) => refusals.inc({ code }),
    faulted: () => faults.inc(),
  };
}
