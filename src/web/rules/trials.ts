// Shares out the bots' matches among a few workers, and remembers every batch that was played.
import { range } from "../../engine/plain.ts";
import { BATCHES, matchesFor } from "../../games/fairness.ts";
import type { Rules } from "../../games/index.ts";
import { essentialsOf } from "../../games/mafia/recount.ts";
import type { Simulation, Wins } from "../../games/simulate.ts";

/** One core is left to the page. */
const MOST_WORKERS = Math.min(4, Math.max(1, (navigator.hardwareConcurrency || 2) - 1));
/** A worker is quick only once it is warm, so it stays for the host's next change. */
const IDLE_MS = 30_000;

const played = new Map<string, Wins>();
const idle: Worker[] = [];
const queue: (() => void)[] = [];
let busy = 0;
let retiring: ReturnType<typeof setTimeout> | undefined;

function batchesOf(rules: Rules, players: number, batches: number): Simulation[] {
  const count = matchesFor(players) / BATCHES;
  const essentials = rules.game === "mafia" ? essentialsOf(rules, players) : rules;
  const common = { rules: essentials, players, seed: "lobby", count };
  return range(batches).map((batch) => ({ ...common, from: batch * count }));
}

function total(batches: readonly Wins[]): Wins {
  const wins: Wins = {};
  for (const [side, count] of batches.flatMap(Object.entries)) {
    wins[side] = (wins[side] ?? 0) + count;
  }
  return wins;
}

/** The wins of a whole trial, if it has been played already. */
export function knownWins(rules: Rules, players: number): Wins | null {
  const batches = batchesOf(rules, players, BATCHES);
  const known = batches.map((batch) => played.get(JSON.stringify(batch)));
  return known.every((wins) => wins !== undefined) ? total(known) : null;
}

interface Trial {
  readonly rules: Rules;
  readonly players: number;
  readonly batches: number;
  /** Once it is aborted no further batch begins, and the trial fails. */
  readonly signal: AbortSignal;
  readonly onBatch?: () => void;
}

export async function playTrial(trial: Trial): Promise<Wins> {
  const { rules, players, batches, signal, onBatch } = trial;
  const play = async (batch: Simulation): Promise<Wins> => {
    if (signal.aborted) throw new Error("The trial was broken off");
    const key = JSON.stringify(batch);
    const wins = played.get(key) ?? (await inWorker(batch));
    played.set(key, wins);
    onBatch?.();
    return wins;
  };
  const all = batchesOf(rules, players, batches).map((batch) => inTurn(() => play(batch)));
  return total(await Promise.all(all));
}

/** Does some work once a worker is free for it. */
async function inTurn(work: () => Promise<Wins>): Promise<Wins> {
  clearTimeout(retiring);
  if (busy < MOST_WORKERS) busy++;
  else await new Promise<void>((resolve) => queue.push(resolve));
  try {
    return await work();
  } finally {
    const next = queue.shift();
    if (next) next();
    else if (--busy === 0) retiring = setTimeout(retire, IDLE_MS);
  }
}

function retire(): void {
  for (const worker of idle.splice(0)) worker.terminate();
}

function inWorker(batch: Simulation): Promise<Wins> {
  const worker = idle.pop() ?? new Worker(new URL("./trials.worker.ts", import.meta.url));
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Wins>): void => {
      idle.push(worker);
      resolve(data);
    };
    worker.onerror = (event): void => {
      worker.terminate();
      reject(new Error(event.message));
    };
    worker.postMessage(batch);
  });
}
