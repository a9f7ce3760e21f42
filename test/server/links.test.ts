// How guests arrive: by a link out of a chat, and through the manual's tunnel.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ADDRESS_RATES } from "../../src/server/limits.ts";
import { proxyTo } from "./proxy.ts";
import { create, join, logOf, serve, until } from "./support.ts";

const STRAYS = [
  ".",
  "...",
  ",",
  ")",
  ").",
  "]",
  "!",
  "'",
  ">",
  "_",
  "*",
  "/",
  "/).",
  "。",
  "，快来",
];

test("a link still leads to its room with the end of a sentence stuck to it", async () => {
  const server = await serve({ web: true });
  const proxy = await proxyTo([server], { path: "/games" });
  for (const home of [server.url, proxy.url]) {
    for (const stray of STRAYS) {
      const { status, url } = await fetch(`${home}/BCDFH${stray}`);
      expect({ stray, status, url }).toEqual({ stray, status: 200, url: `${home}/BCDFH` });
    }
    expect((await fetch(`${home}/).`)).url).toBe(`${home}/`);
    for (const path of ["/BCDFH.js", "/metrics.", "/BCDFH/more"]) {
      expect((await fetch(home + path)).status, path).toBe(404);
    }
  }
});

const lookUp = async (at, code) =>
  (await fetch(`${at.url}/api/rooms/${code}`, { method: "HEAD" })).status;

test("through the manual's tunnel, one visitor's wrong codes keep nobody else out", async () => {
  const manual = readFileSync("docs/server.md", "utf8");
  const [recipe] = /^## A tunnel$.*?^## /ms.exec(manual);
  const [, port, flags] = /^npx parlour --port (\d+) (.*)$/m.exec(recipe);
  // ngrok's own page is on 4040, or on the next port that is free.
  expect(port).not.toMatch(/^404\d$/);
  expect(recipe.match(/^(cloudflared|ngrok) .*/gm).map((line) => line.split(":").at(-1))).toEqual([
    port,
    port,
  ]);

  const server = await serve({ args: flags.split(" ") });
  const host = await create(server);
  const clumsy = await proxyTo([server], { client: "203.0.113.7" });
  const careful = await proxyTo([server], { client: "203.0.113.8" });
  const answers = [];
  for (let typos = 0; typos < ADDRESS_RATES.wrongCodes.burst + 20; typos++) {
    answers.push(await lookUp(clumsy, "BBBBB"));
  }
  expect(new Set(answers)).toEqual(new Set([404, 429]));
  expect(await lookUp(careful, host.code)).toBe(200);
  expect((await join(careful, host.code, "Ben")).me.name).toBe("Ben");
  expect(server.output()).not.toContain("--trust-proxy");
});

test("a host who left --trust-proxy out is told, once", async () => {
  const server = await serve();
  const host = await create(server);
  const proxy = await proxyTo([server]);
  for (const name of ["Ann", "Ben"]) await join(proxy, host.code, name);
  await server.kill("SIGTERM");
  await until(() => server.output().includes("Stopping"));
  const warnings = logOf(server).filter(({ level }) => level === "warn");
  expect(warnings.map(({ msg }) => msg)).toEqual([
    expect.stringContaining("--trust-proxy loopback"),
  ]);
});
