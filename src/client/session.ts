// A member's end of the protocol: says hello, keeps the outlook current, and sends commands.

import type { BaseEvent } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import type { AnyView } from "../games/index.ts";
import {
  ADDITIONS,
  type Hello,
  type Intent,
  type Outlook,
  PROTOCOL,
  type Refused,
  type ServerFrame,
  type Update,
} from "../protocol/frames.ts";
import { applyPatch } from "../protocol/patch.ts";
import { withUsual } from "../protocol/usual.ts";
import type { Command } from "../rooms/command.ts";
import type { ChatLine } from "../rooms/room.ts";
import type { Dial } from "./dial.ts";
import { encode } from "./encode.ts";
import { List } from "./list.ts";
import { Outbox } from "./outbox.ts";
import { viewCopier } from "./view.ts";
import { Wire } from "./wire.ts";

export type Status = "connected" | "reconnecting" | "closed";

/** How long a first hello is tried for. Once in, a member keeps trying for ever. */
const GIVE_UP_MS = 8000;
/** Longer once a hello has been sent: if it was stored, giving up would leave its name taken. */
const GIVE_UP_IN_DOUBT_MS = 30_000;

/** `crypto.randomUUID` is missing on plain HTTP. */
export function randomId(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

export class ClientSession {
  outlook: Outlook | null = null;
  readonly chat = new List<ChatLine>();
  status: Status = "reconnecting";
  ended: Refusal | null = null;
  /** The server's clock less this device's. */
  skew = 0;
  /** Settles when the member is first let in, or refused. */
  readonly entered: Promise<void>;
  readonly listeners = new Set<() => void>();

  readonly #wire: Wire;
  readonly #outbox = new Outbox((text) => this.#wire.send(text));
  readonly #copyView = viewCopier();
  #settleEntry: (error?: Refusal) => void = () => {};
  readonly #events = new List<BaseEvent>();
  /** Null from a change until it is next read. */
  #view: AnyView | null = null;
  #updates = 0;
  #hellos = 0;

  constructor(dial: Dial, intent: Intent, token: string) {
    const common = { type: "hello", protocol: PROTOCOL, token, sender: randomId(6) } as const;
    const hello = (): string => {
      const code = this.outlook?.room.code;
      const again = code && intent.intent !== "resume" && ({ intent: "resume", code } as const);
      const frame: Hello = { ...common, accepts: ADDITIONS, ...(again || intent) };
      return encode(frame);
    };
    // A hello that can never be sent is refused here, before anything is dialled.
    hello();
    this.entered = new Promise((resolve, reject) => {
      const giveUp = (): void => {
        if (this.#wire.isReceiving) timer = setTimeout(giveUp, GIVE_UP_MS);
        else this.#end(unreachableRefusal());
      };
      let timer = setTimeout(() => {
        if (this.#hellos === 0) giveUp();
        else timer = setTimeout(giveUp, GIVE_UP_IN_DOUBT_MS - GIVE_UP_MS);
      }, GIVE_UP_MS);
      this.#settleEntry = (error) => {
        clearTimeout(timer);
        if (error) reject(error);
        else resolve();
      };
    });
    this.#wire = new Wire(dial, {
      opened: () => {
        this.#hellos++;
        this.#wire.send(hello());
      },
      received: (frame) => this.#receive(frame),
      dropped: () => this.#dropped(),
    });
  }

  get view(): AnyView | null {
    const view = this.outlook?.view;
    if (view) this.#view ??= this.#copyView(view, this.#events.items);
    return this.#view;
  }

  async send(command: Command): Promise<unknown> {
    if (this.status === "closed") throw this.ended ?? closedRefusal();
    return this.#outbox.add(command, this.outlook?.room.era ?? 0);
  }

  close(): void {
    this.#end(null);
  }

  #receive(frame: ServerFrame): void {
    if (frame.type === "update") this.#update(frame);
    else if (frame.type === "refused") this.#refused(frame);
    else if (frame.type === "pong") this.skew = frame.now - Date.now();
  }

  #update({ n, now, reset, drop, patch, usual, events, chat, done }: Update): void {
    if (n !== ++this.#updates) return void this.#wire.drop();
    if (now !== undefined) this.skew = now - Date.now();
    const before = this.outlook?.view;
    if (patch) this.outlook = applyPatch(this.outlook, patch);
    if (usual && this.outlook) this.outlook = withUsual(this.outlook, usual);
    this.#events.change(reset ? Infinity : (drop ?? 0), events);
    this.chat.change(reset ? Infinity : 0, chat);
    if (reset || drop || events || this.outlook?.view !== before) this.#view = null;
    if (n === 1) {
      this.status = "connected";
      this.#wire.succeeded();
      this.#outbox.open();
      this.#settleEntry();
    }
    if (done) this.#outbox.answer(done.id, { result: done.result });
    if (reset || drop || patch || events || chat) this.#notify();
  }

  #refused({ id, code, reason, message, done }: Refused): void {
    const error = new Refusal(code, reason, message);
    if (done) this.#outbox.answer(done.id, { result: done.result });
    if (typeof id === "number") this.#outbox.answer(id, { error });
    if (id !== "hello") return;
    const mayPass =
      code === "too-fast" || (code === "unavailable" && reason.type !== "room-damaged");
    if (mayPass && this.#hellos > 1) this.#wire.drop();
    else this.#end(error);
  }

  #dropped(): void {
    this.#updates = 0;
    this.#outbox.suspend();
    if (this.status !== "connected") return;
    this.status = "reconnecting";
    this.#notify();
  }

  #end(error: Refusal | null): void {
    if (this.status === "closed") return;
    this.status = "closed";
    this.ended = error;
    this.#wire.close();
    this.#outbox.end(error ?? closedRefusal());
    this.#settleEntry(error ?? closedRefusal());
    if (error) this.#notify();
  }

  #notify(): void {
    for (const listener of [...this.listeners]) {
      try {
        if (this.listeners.has(listener)) listener();
      } catch (error) {
        // Raised apart, so that one listener's fault neither stops the others nor breaks the
        // connection.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}

function closedRefusal(): Refusal {
  return new Refusal("not-allowed", { type: "closed" }, "This connection has been closed.");
}

function unreachableRefusal(): Refusal {
  const message = "The server cannot be reached. Check its address and your network.";
  return new Refusal("unavailable", { type: "unreachable" }, message);
}
