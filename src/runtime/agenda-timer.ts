// Runs a room's agenda: sets a timer for the next thing that the room does by itself, and does it.
import { Agenda, makeUpForLapse, type Task } from "./agenda.ts";
import { type Bill, hasSpace } from "./bill.ts";
import type { Decide, Log } from "./log.ts";
import type { Services } from "./services.ts";
import type { Turns } from "./turns.ts";

const RETRY_MS = 1000;

interface Works {
  readonly code: string;
  readonly log: Log;
  readonly turns: Turns;
  readonly bill: Bill;
  /** Shows the room as it now is to all who are connected. */
  readonly show: () => Promise<void>;
}

export class AgendaTimer {
  readonly #services: Services;
  readonly #works: Works;
  readonly #agenda = new Agenda();
  #isRunning = false;
  #notBefore = 0;
  #cancel: (() => void) | null = null;

  constructor(services: Services, works: Works) {
    this.#services = services;
    this.#works = works;
  }

  /** After anything has happened to the room. */
  plan(isRunning = this.#isRunning): void {
    const { time } = this.#services;
    this.#isRunning = isRunning;
    this.#cancel?.();
    this.#cancel = null;
    const task = this.#next();
    if (!task) return;
    const wait = Math.max(task.due, this.#notBefore) - time.now();
    this.#cancel = time.after(Math.max(0, wait), () => this.#begin(task));
  }

  #next(): Task | null {
    const { room } = this.#works.log;
    return room && this.#isRunning ? this.#agenda.next(room, this.#services.time.now()) : null;
  }

  #due(): Task | null {
    const task = this.#next();
    return task && task.due <= this.#services.time.now() ? task : null;
  }

  #begin({ isBots }: Task): void {
    const { scheduler, time } = this.#services;
    const { log, turns, bill } = this.#works;
    if (!hasSpace("finishing", log.length, bill.sponsor, time.now())) this.#tryLater();
    else if (isBots) scheduler.whenIdle(turns.claimFor(bill.sponsor), () => this.#think());
    else this.#store((room, now) => (room && this.#dueTimeout()?.facts(room, now)) ?? []);
  }

  #dueTimeout(): Task | null {
    const task = this.#due();
    return task?.isBots ? null : task;
  }

  /** Outside the room's queue, so that the room's own people do not wait while a bot waits. */
  #think(): void {
    const { code, log, turns } = this.#works;
    const { time, report } = this.#services;
    // The turn that is under way will plan again when it ends.
    if (turns.isBusy) return;
    try {
      const { room } = log;
      const task = this.#due();
      const facts = room && task?.facts(room, time.now());
      if (!task || !facts?.length) return void this.plan();
      this.#store((latest, now) => (latest && latest !== room ? task.facts(latest, now) : facts));
    } catch (error) {
      report(error, code);
      this.#tryLater();
    }
  }

  #store(decide: Decide): void {
    const { code, log, turns, bill, show } = this.#works;
    const { store, time, report } = this.#services;
    const work = async (): Promise<void> => {
      await store.turn?.(code);
      if (!this.#isRunning) return;
      const { room } = log;
      try {
        await makeUpForLapse(log, store);
        await log.commit(decide);
      } catch (error) {
        this.#notBefore = time.now() + RETRY_MS;
        report(error, code);
      }
      if (log.room !== room) await show();
    };
    turns.take(bill.sponsor, work).catch((error) => report(error, code));
  }

  #tryLater(): void {
    this.#notBefore = this.#services.time.now() + RETRY_MS;
    this.plan();
  }
}
