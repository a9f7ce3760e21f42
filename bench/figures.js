// Running trials, and printing their figures as Markdown.
import { fork } from "node:child_process";
import { once } from "node:events";

export async function figuresFrom(trial, options = {}) {
  const child = fork(new URL(`trials/${trial}.js`, import.meta.url), [JSON.stringify(options)], {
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
  if (!figures) throw new Error(`The trial "${trial}" failed:\n${complaints}`);
  return figures;
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
}

export const number = (value, digits = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

export function table(heading, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const rule = `|${"---|".repeat(heading.length)}`;
  console.log(["", line(heading), rule, ...rows.map(line)].join("\n"));
}
