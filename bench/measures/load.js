// The measures that put a steady load on a server: CPU, bytes, memory and delay.
import { readFileSync } from "node:fs";
import { figuresFrom, number, percentile, table } from "../figures.js";

const USUAL = { contender: "parlour", workload: "ballot", rooms: 200, seats: 10, rate: 400 };
const ONE_TABLE = { rooms: 1, seats: 40, rate: 50 };
const CROWD = 5000;
/** For the rooms that warm a server up, and its own files. */
const SPARE_SOCKETS = 500;

/** Round by round, so that a slow minute on the machine falls on every contender alike. */
async function compare(trials, { seconds, rounds = 1 }) {
  const runs = Object.keys(trials).map(() => []);
  for (let round = 1; round <= rounds; round++) {
    for (const [index, [name, trial]] of Object.entries(trials).entries()) {
      console.error(`Round ${round}: ${name}`);
      runs[index].push(await figuresFrom("load", { ...USUAL, seconds, ...trial }));
    }
  }
  const figures = runs.map(medians);
  table(
    ["", "CPU a move, µs", "Bytes a move, early / late", "RSS / heap a room, kB", "p50 / p99, ms"],
    Object.entries(trials).map(([name, trial], index) => rowOf(name, trial, figures[index])),
  );
  return figures;
}

function medians(rounds) {
  const all = (key) => rounds.map((round) => round[key]);
  return Object.fromEntries(Object.keys(rounds[0]).map((key) => [key, percentile(all(key), 0.5)]));
}

function rowOf(name, { rooms }, { cpu, earlyBytes, lateBytes, rss, heap, p50, p99 }) {
  // One room's memory is lost in the noise.
  const memory = rooms === 1 ? "" : `${number(rss)} / ${number(heap)}`;
  const bytes = `${number(earlyBytes)} / ${number(lateBytes)}`;
  return [name, number(cpu), bytes, memory, `${number(p50, 1)} / ${number(p99, 1)}`];
}

const ratios = (name, a, b) => [name, number(a.cpu / b.cpu, 2), number(a.rss / b.rss, 2)];

export async function peers(flags) {
  const others = {
    "A bare `ws` relay": { contender: "relay" },
    Colyseus: { contender: "colyseus" },
    "boardgame.io": { contender: "boardgame" },
  };
  const [parlour, ...figures] = await compare({ Parlour: {}, ...others }, flags);
  table(
    ["Parlour against", "CPU a move", "RSS a room"],
    Object.keys(others).map((name, index) => ratios(name, parlour, figures[index])),
  );
}

export async function rooms(flags) {
  const trials = { "100 rooms": { rooms: 100 }, "1,000 rooms": { rooms: 1000 } };
  const [few, many] = await compare(trials, flags);
  table(["", "CPU a move", "RSS a room"], [ratios("1,000 rooms against 100", many, few)]);
}

/** Where the machine cannot hold them all, as many seats and then as many rooms as it can. */
export async function crowd({ seconds }) {
  const { files, ports } = socketLimits();
  const sockets = Math.min(files, ports) - SPARE_SOCKETS;
  const { seats } = USUAL;
  if (sockets >= CROWD * seats) {
    return compare({ [`${number(CROWD)} rooms`]: { rooms: CROWD } }, { seconds });
  }
  console.log(
    `\nThis machine cannot hold ${number(CROWD * seats)} sockets: it allows a process ` +
      `${number(files)} open files, and has ${number(ports)} ports to connect from.`,
  );
  const connected = Math.floor(sockets / CROWD);
  const full = Math.floor(sockets / seats / 100) * 100;
  const thinned = `${number(CROWD)} rooms, ${connected} of each ten connected`;
  const trials = {
    ...(connected > 0 && { [thinned]: { rooms: CROWD, connected } }),
    ...(full > 0 && { [`${number(full)} rooms, all connected`]: { rooms: full } }),
  };
  return compare(trials, { seconds });
}

function socketLimits() {
  const files = Number(process.report.getReport().userLimits?.open_files.soft) || Infinity;
  // The range of ports that macOS and Windows come with.
  if (process.platform !== "linux") return { files, ports: 16_384 };
  const range = readFileSync("/proc/sys/net/ipv4/ip_local_port_range", "utf8");
  const [first, last] = range.split(/\s+/).map(Number);
  return { files, ports: last - first + 1 };
}

export function night({ seconds }) {
  const trial = { workload: "night", seats: 12 };
  return compare({ "A `langrensha` night, 200 rooms of 12": trial }, { seconds });
}

export function layouts({ seconds, database }) {
  const twoServers = { database, count: 2 };
  const trials = {
    "One room of 40": ONE_TABLE,
    ...(database && {
      "Two servers on PostgreSQL": twoServers,
      "The same, one room of 40": { ...twoServers, ...ONE_TABLE },
    }),
  };
  return compare(trials, { seconds });
}
