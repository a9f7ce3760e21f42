// Takes each measure in turn, and prints the tables of docs/speed.md.
import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { number } from "./figures.js";
import { crowd, layouts, night, peers, rooms } from "./measures/load.js";
import { disk, neighbours, opening, rules } from "./measures/others.js";

const MEASURES = { peers, rooms, crowd, night, layouts, opening, neighbours, disk, rules };

const { values } = parseArgs({
  options: {
    only: { type: "string", multiple: true },
    database: { type: "string" },
    rounds: { type: "string", default: "3" },
    seconds: { type: "string", default: "10" },
  },
});

function stop(message) {
  console.error(message);
  process.exit(2);
}

function countIn(flag) {
  if (!/^[1-9]\d*$/.test(values[flag])) stop(`--${flag} takes a whole number above 0.`);
  return Number(values[flag]);
}

const flags = { database: values.database, rounds: countIn("rounds"), seconds: countIn("seconds") };
const all = Object.keys(MEASURES);
const chosen = values.only?.flatMap((list) => list.split(",")) ?? all;
const unknown = chosen.find((name) => !all.includes(name));
if (unknown !== undefined) stop(`There is no measure "${unknown}". Choose from ${all.join(", ")}.`);

const memory = `${number(totalmem() / 2 ** 30)} GiB`;
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, ${memory}`);
for (const name of chosen) {
  console.log(`\n## ${name}`);
  // One that fails does not cost the figures of those after it.
  await MEASURES[name](flags).catch((error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}
