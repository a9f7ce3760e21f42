// What the trials share. Each runs in a process of its own, and sends its figures to its parent.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const options = JSON.parse(process.argv[2] ?? "{}");

export function dataFolder() {
  const folder = mkdtempSync(join(tmpdir(), "parlour-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

/** Makes a room's moves wait for one another. */
export function oneAtATime(move) {
  let last = Promise.resolve();
  return () => {
    last = last.then(move);
    return last;
  };
}

/** Moves are due at a steady rate, answered or not, so that a slow server cannot hide its queue. */
export async function play(rooms, moves, perSecond) {
  const start = performance.now();
  const delays = [];
  for (let move = 0; move < moves; move++) {
    const early = start + (move * 1000) / perSecond - performance.now();
    if (early > 0) await sleep(early);
    const sent = performance.now();
    delays.push(rooms[move % rooms.length]().then(() => performance.now() - sent));
  }
  return Promise.all(delays);
}

/** One of a Parlour server's own metrics. */
export async function metric(port, name) {
  const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  return Number(new RegExp(`^parlour_${name} (.+)$`, "m").exec(text)[1]);
}

export async function finish(figures) {
  if (!process.send) console.log(figures);
  else await new Promise((sent) => process.send(figures, sent));
  process.exit();
}
