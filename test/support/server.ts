// A real `parlour serve` process on a free loopback port, with a data folder of its own.
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { isCurrent, root } from "../../scripts/stamps.js";

export interface ServerOptions {
  /** Builds the web app first, if it is out of date. */
  web?: boolean;
  /** A factor on beats and bots' delays: 0.05 plays twenty times as fast. */
  pace?: number;
  data?: string;
  database?: string;
  args?: string[];
  env?: Record<string, string>;
  /** The command line to run in place of this checkout's `parlour`. */
  command?: string[];
}

export type Server = Awaited<ReturnType<typeof startServer>>;

const running = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

let entry: string[] | undefined;

/** `parlour` as a command line: the build where it is current, which starts faster, else the source. */
export function parlourCommand(): string[] {
  entry ??= isCurrent("node")
    ? [join(root, "dist/cli/main.js")]
    : ["--import", import.meta.resolve("tsx"), join(root, "src/cli/main.ts")];
  return [process.execPath, ...entry];
}

async function buildWeb(): Promise<void> {
  if (isCurrent("web")) return;
  await promisify(execFile)(process.execPath, [join(root, "scripts/ready.js"), "--web"]);
}

export function temporaryFolder(): string {
  return mkdtempSync(join(tmpdir(), "parlour-test-"));
}

function launch(args: string[], { env, command = parlourCommand() }: ServerOptions) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("PARLOUR_"));
  const child = spawn(command[0], [...command.slice(1), ...args], {
    env: { ...Object.fromEntries(inherited), ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  running.add(child);
  const said = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      said[name] += text;
    });
  }
  const ended = once(child, "close").then(([status]): number | null => {
    running.delete(child);
    return status;
  });
  return { child, said, ended };
}

/** Runs a command to its end. */
export async function runParlour(args: string[], options: ServerOptions = {}) {
  const { said, ended } = launch(args, options);
  return { status: await ended, ...said };
}

export async function startServer(options: ServerOptions = {}) {
  if (options.web) await buildWeb();
  const data = options.data ?? temporaryFolder();
  const env = { PARLOUR_PACE: String(options.pace ?? 1), ...options.env };
  const store = options.database ? ["--database", options.database] : ["--data", data];
  const runs: ReturnType<typeof launch>[] = [];
  let isStopped = false;
  const latest = () => runs[runs.length - 1];

  function start(port: number): Promise<number> {
    const args = ["serve", "--host", "127.0.0.1", "--port", String(port), ...store];
    const run = launch([...args, ...(options.args ?? [])], { ...options, env });
    runs.push(run);
    return new Promise((resolve, reject) => {
      run.child.stdout.on("data", () => {
        const found = /On this computer: +http:\/\/\S+:(\d+)\s/.exec(run.said.stdout);
        if (found) resolve(Number(found[1]));
      });
      run.ended.then(() => reject(new Error(`The server did not start:\n${run.said.stderr}`)));
    });
  }

  /** Resolves with the exit status once the process has gone. */
  function kill(signal: NodeJS.Signals = "SIGKILL"): Promise<number | null> {
    latest().child.kill(signal);
    return latest().ended;
  }

  const port = await start(0);
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    data,
    kill,
    pid: () => latest().child.pid,
    /** All that it has printed and logged, over every restart. */
    output: () => runs.map(({ said }) => said.stdout + said.stderr).join(""),
    /** `kill -9` if it still runs, then the same port and data again. */
    async restart(): Promise<void> {
      await kill();
      // A test that has timed out runs on, and must not leave a server behind.
      if (isStopped) throw new Error("The server has been stopped for good.");
      await start(port);
    },
    /** Ends it for good, and removes the data folder unless the test brought its own. */
    async stop(): Promise<void> {
      isStopped = true;
      await kill();
      if (!options.data) rmSync(data, { recursive: true, force: true });
    },
  };
}
