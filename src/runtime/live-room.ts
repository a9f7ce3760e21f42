// A room in memory: who comes and goes, their commands, and how long it stays.
import { stepOf } from "../engine/match.ts";
import { Refusal } from "../engine/refusal.ts";
import { spareKeyOf } from "../rooms/admission.ts";
import type { Command } from "../rooms/command.ts";
import { decide } from "../rooms/decide.ts";
import type { Fact } from "../rooms/entry.ts";
import { memberFor } from "../rooms/lending.ts";
import { BOTS_ALONE_MS } from "../rooms/limits.ts";
import { inPlay, maySteer, viewerOf } from "../rooms/members.ts";
import { refuse } from "../rooms/refusals.ts";
import type { Room } from "../rooms/room.ts";
import { giveBack, makeUpForLapse } from "./agenda.ts";
import { AgendaTimer } from "./agenda-timer.ts";
import { answer } from "./answers.ts";
import { Bill, mustHaveMemory, mustHaveSpace, needOf } from "./bill.ts";
import { greeting, makingSpace } from "./greeting.ts";
import { Limiter } from "./limiter.ts";
import { type Decide, Log } from "./log.ts";
import type { Services } from "./services.ts";
import type { Share } from "./share.ts";
import { Turns } from "./turns.ts";
import { type Visitor, Visitors } from "./visitors.ts";

export class HungUp extends Error {}

export interface Guest extends Omit<Visitor, "member"> {
  /** Whether it has hung up while it waited. */
  readonly isGone: () => boolean;
}

export class LiveRoom {
  readonly code: string;
  readonly #services: Services;
  readonly #forget: () => void;
  readonly #turns: Turns;
  readonly #log: Log;
  readonly #visitors: Visitors;
  readonly #agendaTimer: AgendaTimer;
  readonly #bill = new Bill();
  readonly #limiter = new Limiter();
  #isAwake = false;
  #isClosed = false;
  #willRefresh = false;
  #emptySince: number | null = null;
  #cancelIdle: (() => void) | null = null;

  constructor(code: string, services: Services, forget: () => void) {
    const turns = new Turns(services.scheduler, () => this.#afterTurn());
    // Held before it is stored, or many rooms at once could each be given the same free memory.
    const log = new Log(code, services, turns, (room) => this.#holdMemory(room));
    const show = (): Promise<void> => this.#show();
    this.code = code;
    this.#services = services;
    this.#forget = forget;
    this.#turns = turns;
    this.#log = log;
    this.#visitors = new Visitors(services, turns);
    this.#agendaTimer = new AgendaTimer(services, { code, log, turns, bill: this.#bill, show });
  }

  /** Lets a connection in, if the room knows its key once `admission` is stored. */
  enter(guest: Guest, admission: Decide, name?: unknown): Promise<Visitor | null> {
    const { peer, key, as, sender } = guest;
    const admitted: Decide = (room, now) => {
      const facts = admission(room, now);
      const need = room ? "joining" : "host";
      if (facts.length > 0) mustHaveSpace(need, this.#log.length, peer.share, now);
      return facts;
    };
    const letIn = async (): Promise<Visitor | null> => {
      const { isLongAway } = this.#visitors;
      const arrival = { key, name, isLongAway, lastUsedAt: () => this.#log.lastUsedAt };
      await this.#log.commit(greeting(arrival, admitted)).catch((error) => this.#turnAway(error));
      const { room } = this.#log;
      const member = room && memberFor(room, key, as);
      if (!member) return null;
      // Spelt out: a spread would give each visitor a hidden class of its own, which slows every
      // move.
      const visitor = { peer, key, as, sender, member: member.id };
      // Other rooms may have taken what was free while this one waited.
      if (this.#isAwake) mustHaveMemory(peer.share);
      this.#visitors.add(visitor);
      this.#holdMemory();
      if (!this.#isAwake || maySteer(room, member)) this.#bill.sponsor = peer.share;
      this.#isAwake = true;
      this.#limiter.tidy(room);
      this.#attend();
      await this.#show();
      return visitor;
    };
    const open = async (): Promise<void> => {
      // Or hellos that nobody waits for could pile up faster than they are answered.
      if (guest.isGone()) throw new HungUp();
      mustHaveMemory(peer.share);
      await this.#wake();
      this.#holdMemory();
    };
    return this.#inTurn(peer.share, async () => {
      await (this.#log.room ? open() : this.#turns.reading(open));
      return this.#services.scheduler.forPerson(letIn);
    });
  }

  leave(visitor: Visitor): void {
    this.#quietly(visitor.peer.share, async () => {
      this.#visitors.remove(visitor);
      this.#attend();
      await this.#show();
    });
  }

  /** Resolves once the command is stored and its sender has been shown so. */
  command(visitor: Visitor, id: number, command: Command): Promise<void> {
    // The store is closing. Its sender is being hung up on, and will send it to the next server.
    if (this.#isClosed) return Promise.resolve();
    const { store, time, scheduler, rateLimits } = this.#services;
    const [log, turns] = [this.#log, this.#turns];
    const { member, sender } = visitor;
    const isStored = (room: Room | null): boolean =>
      !!room?.receipts[member]?.some((last) => last.sender === sender && last.id >= id);
    const asked: Decide = (room, now) =>
      isStored(room) ? [] : this.#decide(room, visitor, command, now);
    const obey = async (): Promise<void> => {
      await makeUpForLapse(log, store);
      await log.commit(makingSpace(this.#visitors.isLongAway, asked), { member, sender, id });
      const { room } = log;
      if (!room) return;
      const result = await answer(command, { room, log, turns, now: time.now() });
      await this.#visitors.show(room, visitor, { id, result });
    };
    return this.#inTurn(visitor.peer.share, async () => {
      // One that counted must never be answered with a refusal.
      if (rateLimits && !isStored(log.room))
        this.#limiter.charge(member, command, this.#stepOf(visitor), time.now());
      await store.turn?.(this.code);
      await scheduler.forPerson(obey);
    });
  }

  /** Another server has changed the log, or who is connected. */
  refresh(): void {
    // One that has yet to begin will see this change too.
    if (this.#willRefresh) return;
    this.#willRefresh = true;
    this.#quietly(this.#bill.sponsor, async () => {
      this.#willRefresh = false;
      await this.#wake();
      await this.#show();
    });
  }

  /** Stops timers and bots, finishes what is queued, and drops the connections. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#agendaTimer.plan(false);
    await this.#inTurn(undefined, async () => {
      for (const { peer } of this.#visitors.visitors) peer.close();
    });
  }

  #decide(room: Room | null, { key, as, peer }: Visitor, command: Command, now: number): Fact[] {
    const member = room && memberFor(room, key, as);
    if (!member) throw refuse("wrong-token");
    const { newSeed, rateLimits } = this.#services;
    const { hostAwaySince, connected } = this.#visitors;
    const facts = decide(room, member, command, { now, newSeed, hostAwaySince, connected });
    if (facts.length === 0) return facts;
    const need = needOf(room, member, command);
    mustHaveSpace(need, this.#log.length, peer.share, now);
    if (rateLimits && need === "guest") this.#limiter.chargeExtra(member.id, facts, now);
    if (maySteer(room, member)) this.#bill.sponsor = peer.share;
    return facts;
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
    await makeUpForLapse(this.#log, store);
  }

  /** Whoever is at the lock may be the host, on a new phone. */
  #turnAway(error: unknown): never {
    const { room } = this.#log;
    const isAtLock = error instanceof Refusal && error.reason.type === "room-locked";
    const isHosted = room?.members.some(({ id, host }) => host && this.#visitors.connected.has(id));
    if (room && isAtLock && !isHosted) this.#services.lockedOut?.(this.code, spareKeyOf(room));
    throw error;
  }

  #stepOf({ member }: Visitor): string | null {
    const { room } = this.#log;
    const viewer = room && viewerOf(room, member);
    return room?.sitting && typeof viewer === "number" ? stepOf(room.sitting.match, viewer) : null;
  }

  async #show(): Promise<void> {
    if (this.#log.room) await this.#visitors.show(this.#log.room);
  }

  #attend(members: readonly number[] | null = this.#visitors.here): void {
    const { store, report } = this.#services;
    if (!this.#isClosed)
      store.attend(this.code, members).catch((error) => report(error, this.code));
  }

  #inTurn<T>(share: Share | undefined, work: () => Promise<T>): Promise<T> {
    if (!this.#services.store.shared) return this.#turns.take(share, work);
    // Work that fails may still have caught up with another server, which members should see.
    const showing = async (error: unknown): Promise<never> => {
      await this.#show();
      throw error;
    };
    return this.#turns.take(share, () => work().catch(showing));
  }

  #quietly(share: Share | undefined, work: () => Promise<void>): void {
    this.#inTurn(share, work).catch((error) => this.#services.report(error, this.code));
  }

  #afterTurn(): void {
    try {
      this.#holdMemory();
      const isDeserted = this.#planIdling();
      if (isDeserted && !this.#turns.isBusy) this.#retire();
      this.#agendaTimer.plan(this.#isAwake && !this.#isClosed && !isDeserted);
    } catch (error) {
      this.#services.report(error, this.code);
    }
  }

  #holdMemory(room = this.#log.room): void {
    const { share } = this.#turns;
    if (room && share && !this.#isClosed) this.#bill.hold(room, this.#visitors.visitors, share);
  }

  /** Whether nobody has been connected for long enough. If that is yet to come, it looks again then. */
  #planIdling(): boolean {
    const { time, idleMs } = this.#services;
    this.#cancelIdle?.();
    this.#cancelIdle = null;
    this.#emptySince = this.#visitors.isEmpty ? (this.#emptySince ?? time.now()) : null;
    if (this.#emptySince === null || this.#isClosed) return false;
    // Nobody got in, so a wrong code or token costs no memory.
    if (!this.#isAwake) return true;
    // The timers stop with the bots, or steps would close on bots that could not move.
    const ms = hasBotsPlaying(this.#log.room) ? Math.min(idleMs, BOTS_ALONE_MS) : idleMs;
    const leftMs = this.#emptySince + ms - time.now();
    if (leftMs > 0) this.#cancelIdle = time.after(leftMs, () => this.#afterTurn());
    return leftMs <= 0;
  }

  #retire(): void {
    if (this.#isAwake) this.#attend(null);
    this.#isClosed = true;
    this.#bill.release();
    this.#forget();
  }
}

function hasBotsPlaying(room: Room | null): boolean {
  return room !== null && inPlay(room) !== null && room.members.some(({ bot }) => bot);
}
