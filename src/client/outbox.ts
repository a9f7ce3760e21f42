// Commands that are not yet answered. One goes at a time, so they count in order and once.
import type { Refusal } from "../engine/refusal.ts";
import type { Command } from "../rooms/command.ts";
import { encode } from "./encode.ts";

interface Pending {
  readonly id: number;
  readonly command: Command;
  /** The room's era when it was asked for. */
  readonly era: number;
  /** It has waited through a drop, during which the room may have moved to another match. */
  late: boolean;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: Error) => void;
}

export class Outbox {
  readonly #send: (text: string) => void;
  #queue: Pending[] = [];
  #lastId = 0;
  #isOpen = false;

  constructor(send: (text: string) => void) {
    this.#send = send;
  }

  add(command: Command, era: number): Promise<unknown> {
    return new Promise((resolve, reject) => {
      // A copy, so that what is sent again is what was asked for.
      const copied: Command = JSON.parse(encode(command));
      const id = ++this.#lastId;
      this.#queue.push({ id, command: copied, era, late: !this.#isOpen, resolve, reject });
      if (this.#queue.length === 1) this.#sendFirst();
    });
  }

  open(): void {
    this.#isOpen = true;
    this.#sendFirst();
  }

  suspend(): void {
    this.#isOpen = false;
    for (const pending of this.#queue) pending.late = true;
  }

  answer(id: number, outcome: { result: unknown } | { error: Error }): void {
    const [first] = this.#queue;
    if (first?.id !== id) return;
    this.#queue.shift();
    this.#sendFirst();
    if ("error" in outcome) first.reject(outcome.error);
    else first.resolve(outcome.result);
  }

  /** The connection is over. For one who asked to leave, that is the answer. */
  end(error: Refusal): void {
    this.#isOpen = false;
    for (const { command, resolve, reject } of this.#queue) {
      if (command.type === "leave" && error.code === "not-allowed") resolve(undefined);
      else reject(error);
    }
    this.#queue = [];
  }

  #sendFirst(): void {
    const [first] = this.#queue;
    if (!first || !this.#isOpen) return;
    const { id, era, late } = first;
    const isOfMatch = first.command.type === "play" || first.command.type === "say";
    const command = late && isOfMatch ? { ...first.command, era } : first.command;
    this.#send(JSON.stringify({ type: "command", id, command }));
  }
}
