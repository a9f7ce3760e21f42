// How long rooms last: the sweep that deletes them, and the routes that tell a page about it.
import type { FastifyInstance } from "fastify";
import type { Logger } from "pino";
import { Refusal } from "../engine/refusal.ts";
import { resolveRules } from "../games/rules.ts";
import { readCode } from "../rooms/code.ts";
import { refuse } from "../rooms/refusals.ts";
import type { ServerStore } from "../store/index.ts";
import type { LastMatch } from "../store/keeping.ts";
import { explain } from "../text/refusals.ts";
import type { Gate } from "./gate.ts";
import type { Pass } from "./limits.ts";
import type { Settings } from "./settings.ts";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** Keeping a room never shortens its life. */
function lifetimes({ keepDays, keptRoomDays }: Settings): { days: number; keptDays: number } {
  return { days: keepDays, keptDays: Math.max(keepDays, keptRoomDays) };
}

/** Deletes old rooms now and from time to time, until the function that it returns is called. */
export function sweepOldRooms(
  store: ServerStore,
  settings: Settings,
  log: Logger,
): () => Promise<void> {
  const { days, keptDays } = lifetimes(settings);
  if (days === Infinity) return async () => {};
  // A huge room takes minutes to delete, and the next sweep can finish it.
  const stopping = new AbortController();
  async function sweep(): Promise<void> {
    try {
      const now = Date.now();
      const rooms = await store.deleteUnusedSince(
        now - days * DAY_MS,
        now - keptDays * DAY_MS,
        stopping.signal,
      );
      if (rooms > 0) log.info({ rooms }, "Deleted old rooms");
    } catch (err) {
      log.warn({ err }, "Old rooms could not be deleted");
    }
  }
  let underWay = sweep();
  const every = Math.min(HOUR_MS, Math.max(1000, (days * DAY_MS) / 10));
  const timer = setInterval(() => {
    underWay = underWay.then(sweep);
  }, every);
  return () => {
    clearInterval(timer);
    stopping.abort();
    return underWay;
  };
}

export function serveKeeping(
  app: FastifyInstance,
  settings: Settings,
  store: ServerStore,
  gate: Gate,
): void {
  // JSON writes Infinity as null, which stands for "for ever".
  app.get("/api/keeping", (_request, reply) =>
    reply.header("cache-control", "no-store").send(lifetimes(settings)),
  );

  app.get<{ Params: { code: string } }>("/api/rooms/:code", async (request, reply) => {
    reply.header("cache-control", "no-store");
    const pass = gate.passFor(request.raw);
    try {
      if (!pass) throw refuse("too-fast");
      return await lookUp(store, request.params.code, pass);
    } catch (error) {
      // A page goes by the status alone, so 404 must mean nothing but that there is no such room.
      if (!(error instanceof Refusal && /^(no-such-room|too-fast)$/.test(error.code))) throw error;
      const { code, reason } = error;
      return reply.code(code === "too-fast" ? 429 : 404).send({ code, message: explain(reason) });
    } finally {
      pass?.end();
    }
  });
}

/** It tells whether a code is right, as a join does, and so counts against the same limit. */
async function lookUp(store: ServerStore, typed: string, pass: Pass): Promise<LastMatch> {
  pass.admit("join");
  const code = readCode(typed);
  const last = code === null ? null : await store.lastMatch(code);
  if (!last) throw pass.missed() ?? refuse("no-such-room");
  return { ...last, rules: resolveRules(last.rules).rules };
}
