// The built package, as its users get it.
import { execFile } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { root } from "../../scripts/stamps.js";
import { folder, resume, serve } from "./support.ts";

const run = promisify(execFile);
const GAME = join(root, "test/server/short-game.js");

async function playOn(node, game, server) {
  const { stdout, stderr } = await run(node, [game, server.url]);
  expect(stderr).toBe("");
  const played = JSON.parse(stdout);
  expect(played.view.result.winners.length).toBeGreaterThan(0);
  return played;
}

beforeAll(() => run(process.execPath, [join(root, "scripts/ready.js")]).then(() => {}), 600_000);

test("what `npm pack` makes serves the web app and a game, on its declared dependencies", async () => {
  const project = folder();
  const modules = join(project, "node_modules");
  const packed = await run("npm", ["pack", "--json", "--pack-destination", project], { cwd: root });
  const [{ filename, files }] = JSON.parse(packed.stdout);
  expect(files.filter(({ path }) => /\.test\.|^(src|test)\//.test(path))).toEqual([]);
  await run("tar", ["-xzf", filename], { cwd: project });
  mkdirSync(modules);
  renameSync(join(project, "package"), join(modules, "parlour"));

  // Links stand in for `npm install`, which would need a network.
  const manifest = JSON.parse(readFileSync(join(modules, "parlour/package.json"), "utf8"));
  for (const name of Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies })) {
    mkdirSync(dirname(join(modules, name)), { recursive: true });
    symlinkSync(join(root, "node_modules", name), join(modules, name), "junction");
  }
  const command = [process.execPath, join(modules, "parlour", manifest.bin.parlour)];
  const server = await serve({ command, args: ["--metrics-port", "0"] });
  const [script] = /assets\/[^"]+\.js/.exec(await (await fetch(`${server.url}/BCDFH`)).text());
  expect((await fetch(`${server.url}/${script}`)).status).toBe(200);
  copyFileSync(GAME, join(project, "game.mjs"));
  await playOn(process.execPath, join(project, "game.mjs"), server);
});

// Node 20 stores through libsql and later ones through their own SQLite. CI names 22 and 24 here.
const others = process.env.OTHER_NODES?.split(delimiter) ?? [];

test.runIf(others.length > 0)(
  "each Node plays a game, and opens what the others stored",
  async () => {
    const data = folder();
    const games = [];
    for (const node of [process.execPath, ...others, process.execPath]) {
      const server = await serve({ data, command: [node, join(root, "dist/cli/main.js")] });
      games.push(await playOn(node, GAME, server));
      for (const game of games) {
        const host = await resume(server, game);
        expect(host.view).toEqual(game.view);
        host.close();
      }
      await server.kill();
      expect(server.output()).not.toMatch(/warn|error/i);
    }
  },
);
