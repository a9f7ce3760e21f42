// The manual's examples run as written, and its links lead somewhere.
import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, it } from "vitest";
import { root } from "../../scripts/stamps.js";
import { parlourCommand, startServer, temporaryFolder } from "../support/server.ts";

const run = promisify(execFile);
const read = (page) => readFileSync(join(root, page), "utf8");
const written = readdirSync(join(root, "docs")).filter((file) => file.endsWith(".md"));
const pages = ["README.md", ...written.map((file) => `docs/${file}`)];

const blocks = pages.flatMap((page) =>
  [...read(page).matchAll(/^```(\w+)\n(.*?)^```/gms)].map(([, kind, text]) => ({
    page,
    kind,
    text,
  })),
);

const commands = blocks.flatMap(({ page, kind, text }) => {
  if (kind === "console") {
    const [line, ...output] = text.split("\n");
    return [{ page, line: line.replace("$ ", ""), output: output.join("\n") }];
  }
  return kind === "sh" ? text.split("\n").map((line) => ({ page, line })) : [];
});

const PARLOUR = /^(?:npx )?parlour\b/;
const ENDS_BY_ITSELF = /^(?:npx )?parlour (?:rules|odds|simulate|replay|standings)\b/;

const server = await startServer({ pace: 0.01 });
const folder = temporaryFolder();
cpSync(join(root, "examples"), join(folder, "examples"), { recursive: true });
afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

const shell = (line) =>
  run(
    "sh",
    [
      "-c",
      line.replace(
        PARLOUR,
        parlourCommand()
          .map((word) => `'${word}'`)
          .join(" "),
      ),
    ],
    { cwd: folder },
  );

// The one that takes a room's code as an argument is given a room in test/bots.
const programs = blocks.filter(({ kind, text }) => kind === "js" && !text.includes("process.argv"));

it.each(programs)("a program in $page runs", async ({ text }) => {
  const program = text.replaceAll("http://localhost:4040", server.url);
  const { stdout, stderr } = await run(process.execPath, ["--input-type=module", "-e", program], {
    cwd: root,
  });
  expect(stderr).toBe("");
  expect(stdout).toMatch(/\w/);
});

it.each(commands.filter(({ line }) => ENDS_BY_ITSELF.test(line)))(
  "$line runs",
  async ({ line, output }) => {
    // Thousands of games show nothing here that a few do not.
    const brief = line.includes(" simulate ") ? `${line.replace(/#.*/, "")} --games 20` : line;
    const { stdout, stderr } = await shell(brief);
    expect(stderr).toBe("");
    if (output) expect(stdout).toBe(output);
  },
);

it.each(commands.filter(({ line }) => PARLOUR.test(line) && !ENDS_BY_ITSELF.test(line)))(
  "$line uses flags that exist",
  async ({ line }) => {
    const command = /parlour ([a-z]+)/.exec(line)?.[1] ?? "serve";
    const { stdout } = await shell(`parlour ${command} --help`);
    expect(stdout).toContain(`parlour ${command}`);
    for (const flag of line.match(/--[a-z-]+/g) ?? []) expect(stdout).toContain(flag);
  },
);

it.each(pages)("%s names only scripts, pages and headings that exist", (page) => {
  const text = read(page);
  const { scripts } = JSON.parse(read("package.json"));
  for (const [, script] of text.matchAll(/npm run ([\w:]+)/g))
    expect(Object.keys(scripts)).toContain(script);

  // In a program, `table[key](value)` is no link.
  const prose = text.replace(/^```\w+\n.*?^```/gms, "");
  for (const [, path, heading] of prose.matchAll(
    /(?:\]\(|src=")(?!https?:)([^)#"]*)(?:#([^)]*))?[)"]/g,
  )) {
    const target = path ? join(dirname(page), path) : page;
    expect(existsSync(join(root, target)), target).toBe(true);
    if (!heading) continue;
    const headings = [...read(target).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
    expect(headings, target).toContain(heading);
  }
});

it("the README lists every page", () => {
  for (const page of pages.slice(1)) expect(read("README.md")).toContain(`(${page})`);
});
