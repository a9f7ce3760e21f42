// What a host meets before any game: their Node, their platform and their shell.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { root } from "../../scripts/stamps.js";
import { describeWith } from "../support/needs.ts";
import { runParlour } from "../support/server.ts";
import { expectMistake, folder } from "./support.ts";

const read = (path) => readFileSync(join(root, path), "utf8");
const { bin, engines, scripts } = JSON.parse(read("package.json"));
const PARLOUR = join(root, bin.parlour);
const READY = join(root, "scripts/ready.js");
const NEEDED = "Parlour needs Node.js 20.19, or 22.12 or later";

/** This Node, after a few lines that make it seem to be another. */
function nodeAfter(lines: string): string[] {
  const file = join(folder(), "first.mjs");
  writeFileSync(file, lines);
  return [process.execPath, "--import", pathToFileURL(file).href];
}

beforeAll(async () => {
  const { status } = await runParlour(["--node"], { command: [process.execPath, READY] });
  expect(status).toBe(0);
}, 600_000);

test.skipIf(process.platform === "win32")("a build leaves `parlour` fit to run by name", () => {
  expect(statSync(PARLOUR).mode & 0o111).toBe(0o111);
});

test.for([
  ["18.20.5", false],
  ["20.18.3", false],
  ["20.19.0", true],
  ["21.7.3", false],
  ["22.11.0", false],
  ["22.12.0", true],
  ["24.0.0", true],
])("Node %s may run Parlour and its scripts: %s", async ([version, isEnough]) => {
  expect(engines.node).toBe("^20.19.0 || >=22.12.0");
  const node = nodeAfter(
    `Object.defineProperty(process.versions, "node", { value: "${version}" });`,
  );
  for (const args of [
    [PARLOUR, "--version"],
    [READY, "--messages"],
  ]) {
    const run = await runParlour(args, { command: node });
    if (isEnough) expect(run.status).toBe(0);
    else expectMistake(run, `${NEEDED}, and this is ${version}.`);
  }
});

describeWith("Node 18 (as OLD_NODE)", Boolean(process.env.OLD_NODE), "an old Node", () => {
  test("is told so by `parlour`, `npm start` and `npm test`, before anything else fails", async () => {
    for (const name of ["start", "test"])
      expect(scripts[name]).toMatch(/^node scripts\/ready\.js /);
    const serving = [PARLOUR, "--host", "127.0.0.1", "--port", "0", "--data", folder()];
    for (const args of [serving, [PARLOUR, "rules"], [READY]]) {
      expectMistake(await runParlour(args, { command: [process.env.OLD_NODE] }), NEEDED);
    }
  });
});

test("no package that must be installed is for some platforms only", () => {
  const packages = Object.entries(JSON.parse(read("package-lock.json")).packages);
  const choosy = packages.filter(([, { os, cpu, optional }]) => (os || cpu) && !optional);
  expect(choosy.map(([path]) => path)).toEqual([]);
});

test.for(["libsql", "@libsql/"])(
  "with no SQLite in Node and no %s, the host is told what to install",
  async (missing) => {
    const node = nodeAfter(`
      import Module from "node:module";
      const { getBuiltinModule } = process;
      process.getBuiltinModule = (id) => (id === "node:sqlite" ? undefined : getBuiltinModule(id));
      const { require } = Module.prototype;
      Module.prototype.require = function (id) {
        return require.call(this, id.startsWith("${missing}") ? "./absent" : id);
      };`);
    const args = [PARLOUR, "--host", "127.0.0.1", "--port", "0", "--data", folder()];
    const run = await runParlour(args, { command: node });
    expectMistake(run, "Install Node.js 22.13 or later");
    expect(run.stderr).not.toContain("data folder");
  },
);

test("a flag that npm kept for itself is named, with a command that works", async () => {
  // What `npm start -- --public-url https://a.test` comes to in PowerShell.
  const env = { npm_lifecycle_event: "start", npm_config_public_url: "true" };
  const { status, stderr } = await runParlour(["serve", "https://a.test"], { env });
  expect(status).toBe(1);
  expect(stderr).toMatch(/npm kept --public-url .* npx parlour --public-url/);
});

test("the manual passes no flag through npm's bare `--`, which PowerShell drops", () => {
  const pages = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  const lines = ["README.md", ...pages.map((name) => `docs/${name}`)].flatMap((page) =>
    read(page).split("\n"),
  );
  expect(lines.filter((line) => /npm [\w: ]+ -- [^`]*--\w/.test(line))).toEqual([]);
});
