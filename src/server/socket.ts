// One WebSocket, joined to the runtime. A client that floods, stalls or vanishes harms only itself.
import type { Writable } from "node:stream";
import type { WebSocket } from "ws";
import type { Refusal } from "../engine/refusal.ts";
import type { Refused } from "../protocol/frames.ts";
import { LIMITS } from "../rooms/limits.ts";
import { refuse } from "../rooms/refusals.ts";
import { fullBucket, refill } from "../runtime/bucket.ts";
import type { Runtime } from "../runtime/index.ts";
import { explain } from "../text/refusals.ts";
import type { Pass } from "./limits.ts";
import { textFrame } from "./text-frame.ts";

export const SOCKET_LIMITS = {
  /** A frame over the room's limit is answered. One over this is not even read. */
  readBytes: 1_048_576,
  unreadBytes: 1_048_576,
  /** Counted in kilobytes, and at least one a frame. */
  incoming: { burst: 4000, perSecond: 200 },
  heartbeatMs: 15_000,
} as const;

export type DropReason = "not-reading" | "silent" | "no-hello";

export interface SocketHost {
  readonly runtime: Runtime;
  readonly rateLimits: boolean;
  /** Throws if the server has no space for another room. */
  checkSpace(): void;
  dropped(reason: DropReason): void;
  report(error: unknown): void;
}

export const GOING_AWAY = 1001;
const PAUSE_MS = 250;

/** `stream` is the connection under the socket. Nothing is compressed, so ws queues nothing. */
export function serveSocket(
  socket: WebSocket,
  stream: Writable,
  pass: Pass,
  host: SocketHost,
): void {
  const allowance = fullBucket(SOCKET_LIMITS.incoming, Date.now());
  let hasGreeted = false;
  let hasAnswered = true;
  let beats = 0;
  let heardAt = -Infinity;

  function drop(reason: DropReason): void {
    if (socket.readyState === socket.OPEN) host.dropped(reason);
    socket.terminate();
  }

  function send(text: string): void {
    // It loses nothing: when it comes back it is sent the room as it then is.
    if (socket.bufferedAmount > SOCKET_LIMITS.unreadBytes) drop("not-reading");
    else if (socket.readyState === socket.OPEN) stream.write(textFrame(text));
  }

  const session = host.runtime.connect({
    share: pass.share,
    send,
    close: () => socket.close(GOING_AWAY),
    admit(intent): void {
      hasGreeted = true;
      if (intent === "create") host.checkSpace();
      pass.admit(intent);
    },
    missed: pass.missed,
  });

  /**
   * Stops reading from a flood, so that it backs up in its sender's machine and not in this one.
   */
  function throttle(data: Buffer): void {
    if (!host.rateLimits) return;
    refill(allowance, SOCKET_LIMITS.incoming, Date.now());
    allowance.tokens -= Math.ceil(data.length / 1024) || 1;
    if (allowance.tokens >= 0 || socket.isPaused) return;
    socket.pause();
    resumeWhenPaid();
  }

  function resumeWhenPaid(): void {
    refill(allowance, SOCKET_LIMITS.incoming, Date.now());
    if (allowance.tokens >= 0) socket.resume();
    else setTimeout(resumeWhenPaid, PAUSE_MS).unref();
  }

  function beat(): void {
    if (!hasAnswered) return void drop("silent");
    if (!hasGreeted && beats++ > 0) return void drop("no-hello");
    // One who has spoken lately is known to be there.
    const untilDue = heardAt + SOCKET_LIMITS.heartbeatMs - performance.now();
    const isDue = untilDue <= 0 || !hasGreeted;
    timer = setTimeout(beat, isDue ? SOCKET_LIMITS.heartbeatMs : untilDue);
    if (!isDue) return;
    hasAnswered = false;
    socket.ping();
  }
  // Each at its own moment, or all who came back after a restart would be pinged in one burst.
  let timer = setTimeout(beat, Math.random() * SOCKET_LIMITS.heartbeatMs);

  socket.on("message", (data: Buffer) => {
    heardAt = performance.now();
    throttle(data);
    try {
      if (data.length > LIMITS.frameBytes) send(refusedFrame(refuse("frame-too-large")));
      else session.receive(data.toString());
    } catch (error) {
      host.report(error);
      socket.terminate();
    }
  });
  socket.on("ping", throttle);
  socket.on("pong", (data) => {
    throttle(data);
    hasAnswered = true;
  });
  socket.on("close", () => {
    clearTimeout(timer);
    pass.end();
    session.close();
  });
}

export function turnAway(socket: WebSocket, refusal: Refusal): void {
  socket.send(refusedFrame(refusal, "hello"));
  socket.close(GOING_AWAY);
}

function refusedFrame({ code, reason }: Refusal, id?: Refused["id"]): string {
  const frame: Refused = { type: "refused", id, code, reason, message: explain(reason) };
  return JSON.stringify(frame);
}
