// A transport that comes back by itself: after a drop, a restart, or a phone's lock screen.
import type { InParts, ServerFrame } from "../protocol/frames.ts";
import type { Dial, Transport } from "./dial.ts";

const QUIET_MS = 10_000;
const PATIENCE_MS = 4000;
const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 2000;
const PING = JSON.stringify({ type: "ping" });

interface Handlers {
  opened(): void;
  received(frame: ServerFrame): void;
  dropped(): void;
}

export class Wire {
  readonly #dial: Dial;
  readonly #handlers: Handlers;
  #transport: Transport | null = null;
  #isOpen = false;
  #failures = 0;
  /** The long frame that is coming in. Each part shows that the transport is alive. */
  #parts = "";
  #partsDue = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(dial: Dial, handlers: Handlers) {
    this.#dial = dial;
    this.#handlers = handlers;
    globalThis.document?.addEventListener("visibilitychange", this.#check);
    globalThis.addEventListener?.("online", this.#check);
    this.#connect();
  }

  get isReceiving(): boolean {
    return this.#partsDue > 0;
  }

  /** Every frame sent is answered, so silence after one is worth a ping. */
  send(text: string): void {
    this.#transport?.send(text);
    this.#wait(PATIENCE_MS, () => this.#ping());
  }

  /** The transport has proved good, so the next drop is retried quickly. */
  succeeded(): void {
    this.#failures = 0;
  }

  /** Gives up on this transport and dials another. */
  drop(): void {
    this.#hangUp();
    // Spread out, or a whole party would reconnect to a restarted server at the same instant.
    const backoff = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#wait(backoff * (0.5 + Math.random() / 2), () => this.#connect());
    this.#handlers.dropped();
  }

  close(): void {
    this.#hangUp();
    clearTimeout(this.#timer);
    globalThis.document?.removeEventListener("visibilitychange", this.#check);
    globalThis.removeEventListener?.("online", this.#check);
  }

  #connect(): void {
    const transport: Transport = this.#dial({
      opened: () => {
        if (transport !== this.#transport) return;
        this.#isOpen = true;
        this.#handlers.opened();
      },
      received: (text) => {
        if (transport !== this.#transport) return;
        this.#wait(QUIET_MS, () => this.#ping());
        this.#receive(text);
      },
      closed: () => {
        if (transport === this.#transport) this.drop();
      },
    });
    this.#transport = transport;
    this.#wait(QUIET_MS, () => this.drop());
  }

  #receive(message: string): void {
    this.#parts += message;
    if (this.isReceiving && --this.#partsDue > 0) return;
    let frame: ServerFrame | InParts;
    try {
      frame = JSON.parse(this.#parts);
    } catch {
      return void this.drop();
    }
    this.#parts = "";
    if (frame.type === "parts") this.#partsDue = frame.count;
    else this.#handlers.received(frame);
  }

  /**
   * A locked phone's socket dies without closing, and only a ping that goes unanswered shows it.
   */
  #ping(): void {
    this.#transport?.send(PING);
    this.#wait(PATIENCE_MS, () => this.drop());
  }

  readonly #check = (): void => {
    if (globalThis.document?.visibilityState === "hidden") return;
    if (this.#isOpen) this.#ping();
    else if (!this.#transport) this.#connect();
  };

  #hangUp(): void {
    const transport = this.#transport;
    this.#transport = null;
    this.#isOpen = false;
    this.#parts = "";
    this.#partsDue = 0;
    transport?.close();
  }

  #wait(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
