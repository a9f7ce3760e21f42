// One WebSocket, joined to the runtime. A client that floods, stalls or vanishes harms only itself.
import type { Socket } from "node:net";
import type { WebSocket } from "ws";
import type { Refusal } from "../engine/refusal.ts";
import type { Hello, Refused } from "../protocol/frames.ts";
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
import { Pulse } from "./pulse.ts";
import { BITS, frameOf, textFrame } from "./text-frame.ts";
import { type Holder, type Traffic, trafficOf } from "./traffic.ts";

export const SOCKET_LIMITS = {
  /** A frame over the room's limit is answered. One over this is not even read. */
  readBytes: 1_048_576,
  /** Of one message. Each takes memory, however short it is. */
  fragments: 128,
  /** Beside one long frame. */
  unreadBytes: 1_048_576,
  /** Counted in kilobytes, and at least one a frame. */
  incoming: { burst: 4000, perSecond: 200 },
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
  const line = new Line(socket, stream, pass, host);
  socket.on("message", (data: Buffer) => line.received(data));
  socket.on("ping", (data) => line.pinged(data));
  socket.on("pong", (data) => line.ponged(data));
  socket.on("error", () => line.broke());
  socket.on("close", () => line.closed());
}

/** A class, so that tens of thousands of sockets share one set of functions. */
class Line implements Peer, Holder {
  readonly share: Pass["share"];
  accepts: Peer["accepts"];
  readonly #socket: WebSocket;
  readonly #stream: Socket;
  readonly #pass: Pass;
  readonly #host: SocketHost;
  readonly #allowance = fullBucket(SOCKET_LIMITS.incoming, Date.now());
  readonly #pulse = new Pulse(this);
  readonly #traffic: Traffic | undefined;
  readonly #inflow: Inflow | undefined;
  readonly #outflow: Outflow;
  readonly #session: ReturnType<Runtime["connect"]>;

  constructor(socket: WebSocket, stream: Socket, pass: Pass, host: SocketHost) {
    this.share = pass.share;
    this.#socket = socket;
    this.#stream = stream;
    this.#pass = pass;
    this.#host = host;
    this.#traffic = pass.share && trafficOf(pass.share);
    this.#inflow = this.#traffic && new Inflow(stream, this.#traffic, () => this.drop("flooding"));
    this.#outflow = new Outflow(stream);
    this.#traffic?.holders.add(this);
    this.#session = host.runtime.connect(this);
  }

  received(data: Buffer): void {
    this.#pulse.heard();
    this.#inflow?.messageEnded();
    if (!this.#mayRead(data)) return;
    try {
      if (data.length > LIMITS.frameBytes) this.send(refusedFrame(refuse("frame-too-large")));
      else this.#session.receive(data.toString());
    } catch (error) {
      this.#host.report(error);
      this.#socket.terminate();
    }
  }

  pinged(data: Buffer): void {
    if (!this.#mayRead(data) || !this.#mayWrite()) return;
    const bytes = this.#outflow.write(frameOf(BITS.final | BITS.pong, data));
    this.#traffic?.grew(bytes);
  }

  ponged(data: Buffer): void {
    this.#pulse.hasAnswered = true;
    if (this.#outflow.confirm(data)) this.#inflow?.refund();
    else this.#mayRead(data);
  }

  broke(): void {
    this.#inflow?.discardRest();
  }

  closed(): void {
    this.#pulse.stop();
    this.#traffic?.holders.delete(this);
    this.#session.close();
  }

  send(text: string): void {
    if (!this.#mayWrite()) return;
    const isLong = text.length > PART_BYTES;
    const bytes = isLong ? this.#sendLong(text) : this.#outflow.write(textFrame(text));
    this.#traffic?.grew(bytes);
  }

  ping(): void {
    this.#socket.ping();
  }

  close(): void {
    this.#socket.close(GOING_AWAY);
  }

  /** It loses nothing: when it comes back it is sent the room as it then is. */
  drop(reason: DropReason): void {
    const stream = this.#stream;
    if (this.#isOpen) this.#host.dropped(reason);
    // After an ordinary close, the system would keep what is unread and go on trying to send it.
    if (this.#outflow.heldBytes > 0 && !stream.destroyed && !stream.writableEnded)
      stream.resetAndDestroy();
    this.#socket.terminate();
  }

  admit(intent: Hello["intent"]): void {
    this.#pulse.hasGreeted = true;
    if (intent === "create") this.#host.checkSpace();
    this.#pass.admit(intent);
  }

  missed(): Refusal | undefined {
    return this.#pass.missed();
  }

  obeyed(): void {
    this.#inflow?.refund();
  }

  heldBytes(): number {
    return (this.#inflow?.heldBytes ?? 0) + this.#outflow.heldBytes;
  }

  owedBytes(): number {
    return (this.#inflow?.heldBytes ?? 0) + this.#outflow.unreadBytes;
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #mayWrite(): boolean {
    if (this.#outflow.backlog > SOCKET_LIMITS.unreadBytes) this.drop("not-reading");
    return this.#isOpen;
  }

  #sendLong(text: string): number {
    if (this.accepts?.includes("parts")) return this.#outflow.writeLong(text, "parts");
    noteSentWhole(this.#pass, text.length);
    return this.#outflow.writeLong(text, this.#socket.extensions ? "deflated" : "whole");
  }

  /** Pays for a frame that has come in. False if it is not to be answered. */
  #mayRead(data: Buffer): boolean {
    if (this.#stream.destroyed || this.#inflow?.chargeFrame(data.length) === false) return false;
    if (this.#host.rateLimits) this.#throttle(data);
    return true;
  }

  /** Stops reading from a flood, so that it backs up in its sender's machine and not in this one. */
  #throttle(data: Buffer): void {
    refill(this.#allowance, SOCKET_LIMITS.incoming, Date.now());
    this.#allowance.tokens -= Math.ceil(data.length / 1024) || 1;
    if (this.#allowance.tokens >= 0 || this.#socket.isPaused) return;
    this.#socket.pause();
    this.#resumeWhenPaid();
  }

  #resumeWhenPaid(): void {
    refill(this.#allowance, SOCKET_LIMITS.incoming, Date.now());
    if (this.#allowance.tokens >= 0) this.#socket.resume();
    else setTimeout(() => this.#resumeWhenPaid(), PAUSE_MS).unref();
  }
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
