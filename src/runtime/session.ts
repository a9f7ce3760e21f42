// One connection, from its hello to its close.
import { Refusal } from "../engine/refusal.ts";
import type { ClientFrame, Hello, Refused, ServerFrame } from "../protocol/frames.ts";
import { parseFrame } from "../protocol/parse.ts";
import { readCode } from "../rooms/code.ts";
import type { Command } from "../rooms/command.ts";
import { found, join } from "../rooms/joining.ts";
import { memberFor } from "../rooms/lending.ts";
import { memberWithKey } from "../rooms/members.ts";
import { refuse } from "../rooms/refusals.ts";
import { codeFor, deviceIn, keyOf } from "./keys.ts";
import { type Guest, HungUp, type LiveRoom } from "./live-room.ts";
import { InDoubt } from "./log.ts";
import type { Peer, Services } from "./services.ts";
import { sendRefusal, type Visitor } from "./visitors.ts";
import { holdFrame } from "./waiting.ts";

const CODE_ATTEMPTS = 50;
/** A client sends one command at a time, so only a flood gets this far ahead. */
const MOST_UNANSWERED = 16;
const MISSES = ["no-such-room", "wrong-token", "wrong-spare-key"];

interface Place {
  readonly room: LiveRoom;
  readonly visitor: Visitor;
}

export class Session {
  readonly #peer: Peer;
  readonly #services: Services;
  readonly #roomAt: (code: string) => LiveRoom;
  #place: Place | null = null;
  /** Settles once the hello has been answered; null before there is one. */
  #greeting: Promise<void> | null = null;
  #isClosed = false;
  #unanswered = 0;
  #commands = 0;

  constructor(peer: Peer, services: Services, roomAt: (code: string) => LiveRoom) {
    this.#peer = peer;
    this.#services = services;
    this.#roomAt = roomAt;
  }

  receive(text: string): void {
    if (this.#isClosed) return;
    const parsed = parseFrame(text);
    if ("frame" in parsed) this.#handle(parsed.frame, text.length);
    else
      this.#fail(parsed.refusal, this.#greeting && parsed.id === "hello" ? undefined : parsed.id);
  }

  /** The transport calls this when the connection has ended, whoever ended it. */
  close(): void {
    this.#isClosed = true;
    this.#place?.room.leave(this.#place.visitor);
    this.#place = null;
  }

  #handle(frame: ClientFrame, length: number): void {
    if (frame.type === "ping") {
      const pong: ServerFrame = { type: "pong", now: this.#services.time.now() };
      this.#peer.send(JSON.stringify(pong));
    } else if (frame.type === "hello") {
      if (this.#greeting) this.#fail(refuse("bad-frame"));
      else this.#greeting = this.#greet(frame, length).catch((error) => this.#fail(error, "hello"));
    } else if (this.#unanswered >= MOST_UNANSWERED) {
      this.#fail(refuse("too-fast"), frame.id);
    } else {
      void this.#obey(frame.id, frame.command, length);
    }
  }

  async #obey(id: number, command: Command, length: number): Promise<void> {
    let release: (() => void) | undefined;
    this.#unanswered++;
    try {
      release = this.#holdCommand(length);
      // A client answers its first update at once, which can be before the greeting has returned.
      await this.#greeting;
      if (!this.#place) throw refuse("wrong-token");
      await this.#place.room.command(this.#place.visitor, id, command);
      this.#peer.obeyed?.();
    } catch (error) {
      this.#fail(error, id);
    }
    release?.();
    this.#unanswered--;
  }

  /** A connection's first command may have been stored before a drop, and so cannot be refused. */
  #holdCommand(length: number): (() => void) | undefined {
    const mayBeResent = this.#commands++ === 0;
    try {
      return holdFrame(this.#peer.share, length, this.#unanswered === 1);
    } catch (cause) {
      throw mayBeResent ? new InDoubt("There is no space for it to wait", { cause }) : cause;
    }
  }

  async #greet(hello: Hello, length: number): Promise<void> {
    this.#peer.admit?.(hello.intent);
    this.#peer.accepts = hello.accepts;
    const release = holdFrame(this.#peer.share, length, true);
    try {
      this.#place = await (hello.intent === "create" ? this.#create(hello) : this.#arrive(hello));
    } finally {
      release?.();
    }
    if (this.#isClosed) this.close();
  }

  async #create(hello: Hello & { intent: "create" }): Promise<Place> {
    const key = keyOf(hello.token);
    const guest = this.#guest(hello, key);
    for (let attempt = 0; attempt < CODE_ATTEMPTS; attempt++) {
      const code = codeFor(key, attempt);
      const room = this.#roomAt(code);
      const founding = { ...hello, device: deviceIn(code, hello.device) };
      const visitor = await room.enter(guest, (existing) =>
        existing ? [] : found(code, key, founding, this.#services.tempo),
      );
      if (visitor) return { room, visitor };
    }
    throw refuse("server-fault");
  }

  async #arrive(hello: Hello & { intent: "join" | "resume" }): Promise<Place> {
    const code = readCode(hello.code);
    const missing = (): Refusal => refuse("no-such-room");
    if (code === null) throw missing();
    const key = keyOf(hello.token);
    const room = this.#roomAt(code);
    const as = hello.intent === "resume" ? hello.as : undefined;
    const visitor = await room.enter(
      this.#guest(hello, key, as),
      (existing) => {
        if (!existing) throw missing();
        // Told apart from a wrong token, which counts against the address.
        if (memberWithKey(existing, key) && !memberFor(existing, key, as)) throw refuse("not-lent");
        if (hello.intent === "resume") return [];
        const { name, screen, spareKey } = hello;
        const { mayLookAlike } = this.#services;
        const device = deviceIn(code, hello.device);
        return join(existing, key, name, { device, screen, spareKey, mayLookAlike });
      },
      hello.intent === "join" ? hello.name : undefined,
    );
    if (!visitor) throw refuse("wrong-token");
    return { room, visitor };
  }

  #guest({ sender }: Hello, key: string, as?: Guest["as"]): Guest {
    return { peer: this.#peer, key, as, sender, isGone: () => this.#isClosed };
  }

  #fail(error: unknown, id?: Refused["id"]): void {
    // No answer would be true. The client comes back, sends it again, and the log then knows.
    if (error instanceof InDoubt || error instanceof HungUp) return void this.#peer.close();
    const isRefusal = error instanceof Refusal;
    if (!isRefusal) this.#services.report(error, this.#place?.room.code ?? null);
    const refusal = isRefusal ? error : refuse("server-fault");
    const isMiss = id === "hello" && MISSES.includes(refusal.reason.type);
    sendRefusal(this.#peer, this.#services, (isMiss && this.#peer.missed?.()) || refusal, id);
    if (id === "hello") this.#peer.close();
  }
}
