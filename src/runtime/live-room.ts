// A room in memory. Everything that happens to it waits its turn in one queue.
import { stepOf } from "../engine/match.ts";
import { Refusal } from "../engine/refusal.ts";
import { onReturn } from "../rooms/absence.ts";
import type { Command } from "../rooms/command.ts";
import { decide } from "../rooms/decide.ts";
import { spareKeyOf } from "../rooms/door.ts";
import { evolve } from "../rooms/evolve.ts";
import { memberFor } from "../rooms/lending.ts";
import { viewerOf } from "../rooms/members.ts";
import { beforeArrival } from "../rooms/new-evening.ts";
import { droppingOnlookers } from "../rooms/onlookers.ts";
import { refuse } from "../rooms/refusals.ts";
import type { Room } from "../rooms/room.ts";
import { Agenda, giveBack } from "./agenda.ts";
import { answer } from "./answers.ts";
import { Limiter } from "./limiter.ts";
import { type Decide, Log } from "./log.ts";
import type { Services } from "./services.ts";
import { type Visitor, Visitors } from "./visitors.ts";

const RETRY_MS = 1000;

export class LiveRoom {
  readonly code: string;
  readonly #services: Services;
  readonly #forget: () => void;
  readonly #log: Log;
  readonly #visitors: Visitors;
  readonly #agenda = new Agenda();
  readonly #limiter = new Limiter();
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #isAwake = false;
  #isClosed = false;
  #willRefresh = false;
  #notBefore = 0;
  #cancelTask: (() => void) | null = null;
  #cancelIdle: (() => void) | null = null;

  constructor(code: string, services: Services, forget: () => void) {
    this.code = code;
    this.#services = services;
    this.#forget = forget;
    this.#log = new Log(code, services);
    this.#visitors = new Visitors(services);
  }

  /** Lets a connection in, if the room knows its key once `admission` is stored. */
  enter(
    guest: Omit<Visitor, "member">,
    admission: Decide,
    name?: unknown,
  ): Promise<Visitor | null> {
    return this.#inTurn(async () => {
      await this.#wake();
      const greeting = this.#greeting(guest.key, name, this.#makingSpace(admission));
      await this.#log.commit(greeting).catch((error) => this.#turnAway(error));
      const { room } = this.#log;
      const { peer, key, as, sender } = guest;
      const member = room && memberFor(room, key, as);
      if (!member) return null;
      // Spelt out: a spread would give each visitor a hidden class of its own, which slows every
      // move.
      const visitor = { peer, key, as, sender, member: member.id };
      this.#isAwake = true;
      this.#visitors.add(visitor);
      this.#attend();
      this.#show();
      return visitor;
    });
  }

  leave(visitor: Visitor): void {
    this.#quietly(async () => {
      this.#visitors.remove(visitor);
      this.#attend();
      this.#show();
    });
  }

  /** Resolves once the command is stored and its sender has been shown so. */
  command(visitor: Visitor, id: number, command: Command): Promise<void> {
    // The store is closing. Its sender is being hung up on, and will send it to the next server.
    if (this.#isClosed) return Promise.resolve();
    const { store, time, newSeed, rateLimits } = this.#services;
    const { key, as, sender } = visitor;
    const isStored = (room: Room | null): boolean =>
      !!room?.receipts[visitor.member]?.some((last) => last.sender === sender && last.id >= id);
    const asked: Decide = (room, now) => {
      if (isStored(room)) return [];
      const member = room && memberFor(room, key, as);
      if (!member) throw refuse("wrong-token");
      const { hostAwaySince, connected } = this.#visitors;
      return decide(room, member, command, { now, newSeed, hostAwaySince, connected });
    };
    return this.#inTurn(async () => {
      // One that counted must never be answered with a refusal.
      if (rateLimits && !isStored(this.#log.room))
        this.#limiter.charge(visitor.member, command, this.#stepOf(visitor), time.now());
      await store.turn?.(this.code);
      await this.#makeUpForLapse();
      await this.#log.commit(this.#makingSpace(asked), { member: visitor.member, sender, id });
      const { room } = this.#log;
      if (!room) return;
      const result = await answer(command, room, this.#log, time.now());
      this.#visitors.show(room, visitor, { id, result });
    });
  }

  /** Another server has changed the log, or who is connected. */
  refresh(): void {
    // One that has yet to begin will see this change too.
    if (this.#willRefresh) return;
    this.#willRefresh = true;
    this.#quietly(async () => {
      this.#willRefresh = false;
      await this.#wake();
      this.#show();
    });
  }

  /** Stops timers and bots, finishes what is queued, and drops the connections. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#inTurn(async () => {
      for (const { peer } of this.#visitors.visitors) peer.close();
    });
  }

  async #wake(): Promise<void> {
    const { store, time } = this.#services;
    await this.#log.catchUp();
    if (!this.#log.room) return;
    if (!this.#isAwake || store.shared) {
      const { elsewhere, heldUntil } = await store.attendance(this.code);
      this.#visitors.recount(elsewhere);
      if (!this.#isAwake) await giveBack(this.#log, { from: heldUntil ?? 0, until: time.now() });
    }
    await this.#makeUpForLapse();
  }

  /**
   * Comes before anything else is stored, or a timer would run out on people who could not move.
   */
  #makeUpForLapse(): Promise<void> | undefined {
    const lapse = this.#services.store.lapse?.();
    return lapse && lapse.until > this.#log.lastEntryAt ? giveBack(this.#log, lapse) : undefined;
  }

  #greeting(key: string, name: unknown, admission: Decide): Decide {
    const { isLongAway } = this.#visitors;
    return (room, now) => {
      const { lastUsedAt } = this.#log;
      const facts = room ? beforeArrival(room, { key, name, now, lastUsedAt, isLongAway }) : [];
      const ready = room && evolve(room, { at: now, facts });
      const admitted = admission(ready, now);
      // A wrong token changes nothing.
      const isLetIn = admitted.length > 0 || (room && memberFor(room, key));
      return isLetIn ? [...facts, ...admitted, ...(ready ? onReturn(ready, key) : [])] : [];
    };
  }

  /** Whoever is at the lock may be the host, on a new phone. */
  #turnAway(error: unknown): never {
    const { room } = this.#log;
    const isAtLock = error instanceof Refusal && error.reason.type === "room-locked";
    const isHosted = room?.members.some(({ id, host }) => host && this.#visitors.connected.has(id));
    if (room && isAtLock && !isHosted) this.#services.lockedOut?.(this.code, spareKeyOf(room));
    throw error;
  }

  #makingSpace(decide: Decide): Decide {
    const { isLongAway } = this.#visitors;
    return (room, now) =>
      room
        ? droppingOnlookers(room, now, isLongAway, (roomier) => decide(roomier, now))
        : decide(room, now);
  }

  #stepOf({ member }: Visitor): string | null {
    const { room } = this.#log;
    const viewer = room && viewerOf(room, member);
    return room?.sitting && typeof viewer === "number" ? stepOf(room.sitting.match, viewer) : null;
  }

  #show(): void {
    if (this.#log.room) this.#visitors.show(this.#log.room);
  }

  #attend(members: readonly number[] | null = this.#visitors.here): void {
    const { store, report } = this.#services;
    if (!this.#isClosed)
      store.attend(this.code, members).catch((error) => report(error, this.code));
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    this.#waiting++;
    const turn = this.#queue.then(work);
    const next = (): void => {
      this.#waiting--;
      this.#plan();
    };
    // Work that fails may still have caught up with another server, which members should see.
    this.#queue = turn
      .then(next, () => {
        if (this.#services.store.shared) this.#show();
        next();
      })
      .catch((error) => this.#services.report(error, this.code));
    return turn;
  }

  #quietly(work: () => Promise<void>): void {
    this.#inTurn(work).catch((error) => this.#services.report(error, this.code));
  }

  /** After each turn: sets the timer for the next thing that the room does by itself. */
  #plan(): void {
    const { time } = this.#services;
    this.#cancelTask?.();
    this.#cancelTask = null;
    this.#planIdling();
    const { room } = this.#log;
    const task = room && this.#isAwake && !this.#isClosed && this.#agenda.next(room, time.now());
    if (!task) return;
    const wait = Math.max(task.due, this.#notBefore) - time.now();
    this.#cancelTask = time.after(Math.max(0, wait), () => this.#quietly(() => this.#act()));
  }

  async #act(): Promise<void> {
    const { store, time } = this.#services;
    await store.turn?.(this.code);
    const { room } = this.#log;
    const task = room && this.#agenda.next(room, time.now());
    if (!task || task.due > time.now() || this.#isClosed) return;
    try {
      await this.#makeUpForLapse();
      await this.#log.commit((latest, now) => (latest ? task.facts(latest, now) : []));
    } catch (error) {
      this.#notBefore = time.now() + RETRY_MS;
      throw error;
    }
    if (this.#log.room !== room) this.#show();
  }

  #planIdling(): void {
    const { time, idleMs } = this.#services;
    const isIdle = this.#visitors.isEmpty && !this.#isClosed;
    if (!isIdle) {
      this.#cancelIdle?.();
      this.#cancelIdle = null;
    } else if (this.#isAwake) {
      this.#cancelIdle ??= time.after(idleMs, () => this.#retire());
    } else if (this.#waiting === 0) {
      // Nobody got in, so a wrong code or token costs no memory.
      this.#retire();
    }
  }

  #retire(): void {
    this.#cancelIdle = null;
    if (this.#waiting > 0) return;
    if (this.#isAwake) this.#attend(null);
    this.#isClosed = true;
    this.#cancelTask?.();
    this.#forget();
  }
}
