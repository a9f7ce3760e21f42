// Notices a socket that has gone silent, or that never says hello.

export const HEARTBEAT_MS = 15_000;
/** Pings go in bunches this far apart, since waking for each alone costs more than the ping. */
const BUNCH_MS = 250;

interface Patient {
  ping(): void;
  drop(reason: "silent" | "no-hello"): void;
}

export class Pulse {
  hasGreeted = false;
  hasAnswered = true;
  readonly #patient: Patient;
  #beats = 0;
  #heardAt = -Infinity;
  #timer: NodeJS.Timeout;

  constructor(patient: Patient) {
    this.#patient = patient;
    // Spread out, or all who came back after a restart would be pinged in one burst.
    this.#timer = this.#plan(BUNCH_MS + Math.random() * (HEARTBEAT_MS - BUNCH_MS));
  }

  heard(): void {
    this.#heardAt = performance.now();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  /** For the last bunch that goes within this time. */
  #plan(ms: number): NodeJS.Timeout {
    const early = (performance.now() + ms) % BUNCH_MS;
    return setTimeout(() => this.#beat(), Math.ceil(ms - early));
  }

  #beat(): void {
    if (!this.hasAnswered) return void this.#patient.drop("silent");
    if (!this.hasGreeted && this.#beats++ > 0) return void this.#patient.drop("no-hello");
    // One who has spoken lately is known to be there.
    const untilDue = this.#heardAt + HEARTBEAT_MS - performance.now();
    const isDue = untilDue < BUNCH_MS || !this.hasGreeted;
    this.#timer = this.#plan(isDue ? HEARTBEAT_MS : untilDue);
    if (!isDue) return;
    this.hasAnswered = false;
    this.#patient.ping();
  }
}
