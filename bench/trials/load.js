// One workload on one contender, at a steady rate.
import { percentile } from "../figures.js";
import { launch } from "../launch.js";
import { dataFolder, finish, oneAtATime, options, play } from "../trial.js";

const WARM_UP_ROOMS = 20;
const WARM_UP_SECONDS = 5;
const SETTLING_SECONDS = 5;
const OPENING_AT_ONCE = Math.max(10, Math.floor(options.rooms / 100));

const { rooms: roomCount, seats, connected = seats, rate, seconds } = options;
const contender = await import(`../contenders/${options.contender}.js`);
const workload = await import(`../workloads/${options.workload}.js`);
const servers = [];
for (const server of contender.servers({ folder: dataFolder(), ...options })) {
  servers.push(await launch(server));
}
const ports = servers.map((server) => server.port);

async function open(room) {
  return oneAtATime(await workload.open(contender, ports, { room, seats, connected }));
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
const lap = roomCount * Math.min(seats - 1, connected);
await play(rooms, Math.max(rate * SETTLING_SECONDS, lap), rate);

const half = Math.round((rate * seconds) / 2);
if (process.env.BENCH_PROFILE) await read("profile");
const before = await read("counters");
const early = await play(rooms, half, rate);
const midway = await read("counters");
const late = await play(rooms, half, rate);
const after = await read("counters");
if (process.env.BENCH_PROFILE) await read("profile");
const full = await read("memory");
await Promise.all(servers.map((server) => server.stop()));

const delays = [...early, ...late];
await finish({
  cpu: (after.cpu - before.cpu) / delays.length,
  earlyBytes: (midway.bytes - before.bytes) / half,
  lateBytes: (after.bytes - midway.bytes) / half,
  rss: (full.rss - empty.rss) / roomCount / 1000,
  heap: (full.heap - empty.heap) / roomCount / 1000,
  p50: percentile(delays, 0.5),
  p99: percentile(delays, 0.99),
});
