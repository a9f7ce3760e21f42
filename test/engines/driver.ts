// What a test asks of a browser, whichever protocol it speaks, and the processes behind one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { temporaryFolder } from "../support/server.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Driver {
  goto(url: string): Promise<void>;
  reload(): Promise<void>;
  /** The value of an expression in the page. */
  evaluate<T>(expression: string): Promise<T>;
  resize(size: Size): Promise<void>;
  /** Puts the pointer down, lifts it, or does both. */
  pointer(at: Point, ...steps: ("down" | "up")[]): Promise<void>;
  type(text: string): Promise<void>;
  /** A PNG in base64. */
  screenshot(): Promise<string>;
  close(): Promise<void>;
}

export interface Engine {
  name: string;
  /** What must be installed, in words. */
  needs: string;
  isThere: boolean;
  /** `proxy` is the host and port that all its requests go to. */
  start(proxy: string): Promise<Driver>;
}

/** A limit for a browser that is stuck, not a measure of speed. */
export const PATIENCE_MS = 90_000;

/** Asks until there is an answer. */
export async function until<T>(what: string, ask: () => T | Promise<T>): Promise<T> {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await setTimeout(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Starts a program with a home folder of its own. It gives a way to end it and its children. */
export function launch([command, ...args]: string[], env = {}): () => Promise<void> {
  const home = temporaryFolder();
  const child = spawn(command, args, {
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8", ...env },
    stdio: "ignore",
    detached: true,
  });
  const ended = once(child, "exit");
  function end(): void {
    // Not SIGKILL, which would leave Xvfb's lock behind.
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGTERM");
  }
  process.on("exit", end);
  return async () => {
    process.off("exit", end);
    end();
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
}
