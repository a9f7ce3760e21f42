// One workload on one contender, in a process of its own. It sends its figures to its parent.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "./launch.js";
import { voteNumber } from "./workload.js";

const WARM_UP_ROOMS = 20;
const WARM_UP_SECONDS = 5;
const SETTLING_SECONDS = 5;
const OPENING_AT_ONCE = 10;

const {
  contender,
  rooms: roomCount,
  seats,
  rate,
  seconds,
  ...options
} = JSON.parse(process.argv[2]);
const { servers: describe, openRoom } = await import(`./contenders/${contender}.js`);
const folder = mkdtempSync(join(tmpdir(), "parlour-bench-"));
const servers = [];
for (const server of describe({ folder, ...options })) servers.push(await launch(server));
const ports = servers.map((server) => server.port);

/** Returns a function that makes the room's next vote, and resolves when every seat has seen it. */
async function open(room) {
  let moves = 0;
  let awaited = null;
  function shown(viewer, voteOf) {
    if (!awaited || voteOf(awaited.seat) !== awaited.target) return;
    if (awaited.seenBy.add(viewer).size === seats) awaited.resolve();
  }
  const vote = await openRoom(ports, { room, seats, shown });
  const next = () =>
    new Promise((resolve) => {
      awaited = { ...voteNumber(moves++, seats), seenBy: new Set(), resolve };
      vote(awaited.seat, awaited.target);
    });
  let last = Promise.resolve();
  return () => {
    last = last.then(next);
    return last;
  };
}

async function openMany(first, count) {
  const rooms = [];
  while (rooms.length < count) {
    const length = Math.min(OPENING_AT_ONCE, count - rooms.length);
    const from = first + rooms.length;
    rooms.push(...(await Promise.all(Array.from({ length }, (_, index) => open(from + index)))));
  }
  return rooms;
}

/** Votes are due at a steady rate, answered or not, so that a slow server cannot hide its queue. */
async function play(rooms, moves, perSecond) {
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

async function read(question) {
  const answers = await Promise.all(servers.map((server) => server.ask(question)));
  const sum = (key) => answers.reduce((total, answer) => total + answer[key], 0);
  return { cpu: sum("cpu"), bytes: sum("bytes"), rss: sum("rss"), heap: sum("heap") };
}

// Compiling the code and touching the young heap are paid for once, not by each room.
const warmUp = await openMany(0, Math.min(WARM_UP_ROOMS, roomCount));
await play(warmUp, rate * WARM_UP_SECONDS, rate);
const empty = await read("memory");
const rooms = await openMany(WARM_UP_ROOMS, roomCount);
// At least one lap, so that every measured vote is a change of mind, however many the rooms.
await play(rooms, Math.max(rate * SETTLING_SECONDS, roomCount * (seats - 1)), rate);

const half = Math.round((rate * seconds) / 2);
const before = await read("counters");
const early = await play(rooms, half, rate);
const midway = await read("counters");
const late = await play(rooms, half, rate);
const after = await read("counters");
const full = await read("memory");

const delays = [...early, ...late].sort((a, b) => a - b);
const percentile = (share) => delays[Math.floor(delays.length * share)];
const figures = {
  cpu: (after.cpu - before.cpu) / delays.length,
  earlyBytes: (midway.bytes - before.bytes) / half,
  lateBytes: (after.bytes - midway.bytes) / half,
  rss: (full.rss - empty.rss) / roomCount / 1000,
  heap: (full.heap - empty.heap) / roomCount / 1000,
  p50: percentile(0.5),
  p99: percentile(0.99),
};
await Promise.all(servers.map((server) => server.stop()));
rmSync(folder, { recursive: true });
if (!process.send) console.log(figures);
else await new Promise((sent) => process.send(figures, sent));
process.exit();
