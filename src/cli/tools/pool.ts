import { extname } from "node:path";
import { Tinypool } from "tinypool";
import { range } from "../../engine/plain.ts";
import type { Simulation, Wins } from "../../games/simulate.ts";

const ENDING = extname(import.meta.url);

/** A batch is some tenths of a second: long beside a message, short beside a progress bar. */
const MOST_SEATS_A_BATCH = 400;

/** A game depends only on the seed and its number, so the threads cannot change the total. */
export async function playOnThreads(
  simulation: Simulation,
  threads: number,
  onProgress: (played: number) => void,
): Promise<Wins> {
  const { count, players } = simulation;
  const batch = Math.ceil(Math.min(MOST_SEATS_A_BATCH / players, count / threads));
  const lanes = Math.min(threads, Math.ceil(count / batch));
  const pool = new Tinypool({
    filename: new URL(`../../games/simulate${ENDING}`, import.meta.url).href,
    name: "playMatches",
    // Run from source, the TypeScript loader reaches a child process and not a thread.
    ...(ENDING === ".ts" && { runtime: "child_process", execArgv: process.execArgv }),
    minThreads: lanes,
    maxThreads: lanes,
  });
  const total: Wins = {};
  let next = 0;
  let played = 0;

  async function lane(): Promise<void> {
    while (next < count) {
      const part = { ...simulation, from: next, count: Math.min(batch, count - next) };
      next += part.count;
      const wins: Wins = await pool.run(part);
      for (const [side, won] of Object.entries(wins)) total[side] = (total[side] ?? 0) + won;
      played += part.count;
      onProgress(played);
    }
  }

  try {
    await Promise.all(range(lanes).map(lane));
    return total;
  } finally {
    await pool.destroy();
  }
}
