// Runs one workload on each server in turn, and prints the figures beside Parlour's targets.
import { fork } from "node:child_process";
import { once } from "node:events";
import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";

const { values: flags } = parseArgs({
  options: {
    database: { type: "string" },
    rounds: { type: "string", default: "3" },
    seconds: { type: "string", default: "10" },
  },
});

const workload = { rooms: 200, seats: 10, rate: 400, seconds: Number(flags.seconds) };
const oneTable = { rooms: 1, seats: 40, rate: 50 };
const twoServers = { contender: "parlour", database: flags.database, count: 2 };

const TRIALS = {
  "bare ws relay": { contender: "relay" },
  Colyseus: { contender: "colyseus" },
  "boardgame.io": { contender: "boardgame" },
  Parlour: { contender: "parlour" },
  "Parlour, 100 rooms": { contender: "parlour", rooms: 100 },
  "Parlour, 1,000 rooms": { contender: "parlour", rooms: 1000 },
  "Parlour, one room of 40": { contender: "parlour", ...oneTable },
  ...(flags.database && {
    "Two on PostgreSQL": twoServers,
    "Two on PostgreSQL, one room of 40": { ...twoServers, ...oneTable },
  }),
};

async function figuresFrom(script, options) {
  const child = fork(new URL(script, import.meta.url), [JSON.stringify(options)], {
    env: { ...process.env, NODE_ENV: "production" },
    // The peers' clients talk about every socket that closes.
    stdio: ["ignore", "ignore", "pipe", "ipc"],
    timeout: 600_000,
  });
  let figures;
  let complaints = "";
  child.on("message", (message) => {
    figures = message;
  });
  child.stderr.on("data", (text) => {
    complaints += text;
  });
  await once(child, "close");
  if (!figures) throw new Error(`${script} failed:\n${complaints}`);
  return figures;
}

function medians(rounds) {
  const median = (key) =>
    rounds.map((round) => round[key]).sort((a, b) => a - b)[rounds.length >> 1];
  return Object.fromEntries(Object.keys(rounds[0]).map((key) => [key, median(key)]));
}

// Round by round, so that a slow minute on the machine falls on every contender alike.
const runs = { rules: [] };
for (let round = 1; round <= Number(flags.rounds); round++) {
  for (const [name, trial] of Object.entries(TRIALS)) {
    console.error(`Round ${round}: ${name}`);
    runs[name] = [...(runs[name] ?? []), await figuresFrom("trial.js", { ...workload, ...trial })];
  }
  runs.rules.push(await figuresFrom("rules-alone.js", {}));
}
const of = (name) => medians(runs[name]);

const number = (value, digits = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
function heading(...cells) {
  console.log();
  row(...cells);
  row(...cells.map(() => "---"));
}

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, ${number(totalmem() / 2 ** 30)} GiB`,
);
heading(
  "",
  "CPU a move, µs",
  "Bytes a move, early / late",
  "RSS / heap a room, kB",
  "p50 / p99, ms",
);
for (const [name, trial] of Object.entries(TRIALS)) {
  const { cpu, earlyBytes, lateBytes, rss, heap, p50, p99 } = of(name);
  // One room's memory is lost in the noise.
  const memory = trial.rooms === 1 ? "" : `${number(rss)} / ${number(heap)}`;
  const bytes = `${number(earlyBytes)} / ${number(lateBytes)}`;
  row(name, number(cpu), bytes, memory, `${number(p50, 1)} / ${number(p99, 1)}`);
}

const ratio = (key, a, b) => of(a)[key] / of(b)[key];
const atMost = (what, value, most) =>
  row(what, number(value, 2), `at most ${most}`, value <= most ? "met" : "MISSED");
const rules = of("rules");
const quicker = rules.parlour / rules.boardgame;
const [few, many] = ["Parlour, 100 rooms", "Parlour, 1,000 rooms"];

heading("Parlour against", "Ratio", "Target", "");
atMost("the relay's CPU", ratio("cpu", "Parlour", "bare ws relay"), 2.5);
atMost("Colyseus's CPU", ratio("cpu", "Parlour", "Colyseus"), 1.5);
atMost("boardgame.io's CPU", ratio("cpu", "Parlour", "boardgame.io"), 0.7);
atMost("Colyseus's RSS", ratio("rss", "Parlour", "Colyseus"), 1.2);
atMost("2,500 bytes a move", of("Parlour").lateBytes / 2500, 1);
atMost("its own CPU, 1,000 rooms to 100", ratio("cpu", many, few), 1.3);
atMost("its own RSS, 1,000 rooms to 100", ratio("rss", many, few), 1.3);
row(
  `boardgame.io's rules alone (${number(rules.parlour)} and ${number(rules.boardgame)} moves a second)`,
  number(quicker),
  "at least 25",
  quicker >= 25 ? "met" : "MISSED",
);
