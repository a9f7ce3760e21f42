// One WebSocket, joined to the runtime. A client that floods, stalls or vanishes harms only itself.
import type { Socket } from "node:net";
import type { WebSocket } from "ws";
import type { Refusal } from "../engine/refusal.ts";
import type { Refused } from "../protocol/frames.ts";
import { LIMITS } from "../rooms/limits.ts";
import { refuse } from "../rooms/refusals.ts";
import { fullBucket, refill } from "../runtime/bucket.ts";
import type { Runtime } from "../runtime/index.ts";
import type { Peer } from "../runtime/services.ts";
import { explain } from "../text/refusals.ts";
import { noteSentWhole } from "./compression.ts";
import { Inflow } from "./inflow.ts";
import type { Pass } from "./limits.ts";
import { Outflow, PART_BYTES } from "./outflow.ts";
import { BITS, frameOf, textFrame } from "./text-frame.ts";
import { type Holder, trafficOf } from "./traffic.ts";

export const SOCKET_LIMITS = {
  /** A frame over the room's limit is answered. One over this is not even read. */
  readBytes: 1_048_576,
  /** Of one message. Each takes memory, however short it is. */
  fragments: 128,
  /** Beside one long frame. */
  unreadBytes: 1_048_576,
  /** Counted in kilobytes, and at least one a frame. */
  incoming: { burst: 4000, perSecond: 200 },
  heartbeatMs: 15_000,
} as const;

export type DropReason = "not-reading" | "silent" | "no-hello" | "flooding" | "holding-too-much";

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
/** For one who is turned away to read why. */
const LINGER_MS = 1000;

/** `stream` is the connection under the socket. ws compresses nothing, so it queues nothing. */
export function serveSocket(socket: WebSocket, stream: Socket, pass: Pass, host: SocketHost): void {
  const allowance = fullBucket(SOCKET_LIMITS.incoming, Date.now());
  let hasGreeted = false;
  let hasAnswered = true;
  let beats = 0;
  let heardAt = -Infinity;

  const traffic = pass.share && trafficOf(pass.share);
  const inflow = traffic && new Inflow(stream, traffic, () => drop("flooding"));
  const outflow = new Outflow(stream);
  const holder: Holder | undefined = inflow && {
    heldBytes: () => inflow.heldBytes + outflow.heldBytes,
    owedBytes: () => inflow.heldBytes + outflow.unreadBytes,
    drop: () => drop("holding-too-much"),
  };
  if (holder) traffic?.holders.add(holder);

  /** It loses nothing: when it comes back it is sent the room as it then is. */
  function drop(reason: DropReason): void {
    if (socket.readyState === socket.OPEN) host.dropped(reason);
    // After an ordinary close, the system would keep what is unread and go on trying to send it.
    if (outflow.heldBytes > 0 && !stream.destroyed && !stream.writableEnded)
      stream.resetAndDestroy();
    socket.terminate();
  }

  function mayWrite(): boolean {
    if (outflow.backlog > SOCKET_LIMITS.unreadBytes) drop("not-reading");
    return socket.readyState === socket.OPEN;
  }

  function send(text: string): void {
    if (!mayWrite()) return;
    const bytes = text.length > PART_BYTES ? sendLong(text) : outflow.write(textFrame(text));
    traffic?.grew(bytes);
  }

  function sendLong(text: string): number {
    if (peer.accepts?.includes("parts")) return outflow.writeLong(text, "parts");
    noteSentWhole(pass, text.length);
    return outflow.writeLong(text, socket.extensions ? "deflated" : "whole");
  }

  const peer: Peer = {
    share: pass.share,
    accepts: undefined,
    send,
    close: () => socket.close(GOING_AWAY),
    admit(intent): void {
      hasGreeted = true;
      if (intent === "create") host.checkSpace();
      pass.admit(intent);
    },
    missed: pass.missed,
    obeyed: () => inflow?.refund(),
  };
  const session = host.runtime.connect(peer);

  /** Pays for a frame that has come in. False if it is not to be answered. */
  function mayRead(data: Buffer): boolean {
    if (stream.destroyed || inflow?.chargeFrame(data.length) === false) return false;
    throttle(data);
    return true;
  }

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
    inflow?.messageEnded();
    if (!mayRead(data)) return;
    try {
      if (data.length > LIMITS.frameBytes) send(refusedFrame(refuse("frame-too-large")));
      else session.receive(data.toString());
    } catch (error) {
      host.report(error);
      socket.terminate();
    }
  });
  socket.on("ping", (data) => {
    if (!mayRead(data) || !mayWrite()) return;
    const bytes = outflow.write(frameOf(BITS.final | BITS.pong, data));
    traffic?.grew(bytes);
  });
  socket.on("pong", (data) => {
    hasAnswered = true;
    if (outflow.confirm(data)) inflow?.refund();
    else mayRead(data);
  });
  socket.on("error", () => inflow?.discardRest());
  socket.on("close", () => {
    clearTimeout(timer);
    if (holder) traffic?.holders.delete(holder);
    session.close();
  });
}

/** No limit counts such a socket, so it is not read, and not waited for. */
export function turnAway(socket: WebSocket, stream: Socket, refusal: Refusal): void {
  socket.send(refusedFrame(refusal, "hello"));
  socket.close(GOING_AWAY);
  stream.removeAllListeners("data").end();
  setTimeout(() => stream.destroy(), LINGER_MS).unref();
}

function refusedFrame({ code, reason }: Refusal, id?: Refused["id"]): string {
  const frame: Refused = { type: "refused", id, code, reason, message: explain(reason) };
  return JSON.stringify(frame);
}
