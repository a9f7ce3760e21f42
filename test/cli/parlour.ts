// Runs the command line as an outside program would.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect } from "vitest";
import { runParlour, temporaryFolder } from "../support/server.ts";

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

export function saved(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

export async function output(...words) {
  const { stdout, ...rest } = await runParlour(words);
  expect(rest).toEqual({ status: 0, stderr: "" });
  return stdout;
}

export async function json(...words) {
  return JSON.parse(await output(...words, "--json"));
}

/** One line on standard error, nothing on standard output, and a failing exit. */
export async function expectMistake(words, message) {
  const { stderr, ...rest } = await runParlour(words);
  expect(rest).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toMatch(message);
}
