// What a host sees at the command line, and what the server answers over HTTP.
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join as joinPath } from "node:path";
import { expect, test } from "vitest";
import { connectSqlite } from "../../src/store/sqlite-driver.ts";
import { describeWithPostgres, freePort, query } from "../support/postgres.ts";
import { runParlour } from "../support/server.ts";
import {
  create,
  expectMistake,
  folder,
  gather,
  health,
  logOf,
  metricsOf,
  resume,
  serve,
  WITH_METRICS,
} from "./support.ts";

const serveWith = (...args) => runParlour(["--host", "127.0.0.1", "--port", "0", ...args]);

test("a port or a folder that is in use is refused, and the first server plays on", async () => {
  const first = await serve();
  const host = await create(first);
  const port = String(first.port);
  expectMistake(
    await serveWith("--data", folder(), "--port", port),
    `Port ${port} is already in use`,
  );
  expectMistake(await serveWith("--data", folder(), "--metrics-port", port), "--metrics-port");
  expectMistake(
    await serveWith("--data", first.data),
    "another Parlour server is already using it",
  );
  await host.addBot();
  await first.restart();
  expect((await resume(first, host)).room.members).toHaveLength(2);
});

test("a data folder that cannot be written, or holds something else, is refused", async () => {
  const data = folder();
  const file = joinPath(data, "parlour.db");
  const letter = "Dear diary, this is no database. ".repeat(200);
  writeFileSync(file, letter);
  expectMistake(await serveWith("--data", file), `${file}: it is a file, not a folder`);
  expectMistake(await serveWith("--data", joinPath(file, "in")), "part of its path is a file");
  expectMistake(await serveWith("--data", data), "not a database");
  expect(readFileSync(file, "utf8")).toBe(letter);
});

test.skipIf(process.getuid?.() === 0)(
  "so is one without permission (root always has it)",
  async () => {
    const data = folder();
    chmodSync(data, 0o500);
    expectMistake(await serveWith("--data", data), "no permission to write there");
  },
);

test("a database from a later version is refused", async () => {
  const server = await serve();
  await server.kill("SIGTERM");
  const sqlite = connectSqlite(joinPath(server.data, "parlour.db"));
  sqlite.exec("insert into parlour_migrations values (999)");
  sqlite.close();
  expectMistake(
    await serveWith("--data", server.data),
    "a later version of Parlour (its format is 999",
  );
});

describeWithPostgres("PostgreSQL", (postgres) => {
  test("is refused if it is later, away or cannot hold names, and no password is shown", async () => {
    const later = await postgres.newDatabase();
    await query(later, "create table parlour_migrations as select 999 as number");
    const cases = [
      [later, "a later version of Parlour"],
      [later.replace(`:${postgres.port}`, `:${await freePort()}`), "ECONNREFUSED"],
      [await postgres.newDatabase("encoding 'LATIN1' template template0"), "need UTF8"],
      [later.replace("postgres", "mysql"), "such as postgres://"],
    ];
    for (const [url, why] of cases) {
      const run = await serveWith("--database", url.replace("@", ":hunter2@"));
      expectMistake(run, why);
      expect(run.stderr).not.toContain("hunter2");
    }
  });
});

test.each([
  [["--port", "80000"], {}, "from 0 to 65535"],
  [[], { PARLOUR_PUBLIC_URL: "club.test" }, "PARLOUR_PUBLIC_URL"],
  [["--trust-proxy", "0.0.0.0/0"], {}, "It must list addresses"],
  [["--keep-days", "0"], {}, "above 0"],
  [["--kept-room-days", "a year"], {}, "above 0"],
])("%j %j is a mistake", async (args, env, why) => {
  expectMistake(
    await runParlour(["--host", "127.0.0.1", "--data", folder(), ...args], { env }),
    why,
  );
});

test("the web app is served at / and at a join link, compressed and cached", async () => {
  const server = await serve({ web: true, args: ["--public-url", "http://192.168.1.20:4040"] });
  expect(server.output()).toMatch(
    /([█▀▄ ]{25,}\n){12,}\n {2}On phones: +http:\/\/192.168.1.20:4040\n/,
  );
  const page = await (await fetch(server.url)).text();
  for (const path of ["/BCDFH", "/bc%20dfh?from=qr", "/BCDFH/"]) {
    expect(await (await fetch(server.url + path)).text()).toBe(page);
  }
  const headersOf = (path, headers) =>
    new Promise((resolve) => {
      get(server.url + path, { headers }, (answer) =>
        resolve({ ...answer.resume().headers, status: answer.statusCode }),
      );
    });
  const [script] = /\/assets\/[^"]+\.js/.exec(page);
  for (const encoding of ["gzip", "br", "identity"]) {
    const headers = await headersOf(script, { "accept-encoding": encoding });
    expect(headers["content-encoding"] ?? "identity").toBe(encoding);
    expect(headers["content-type"]).toContain("javascript");
    expect(headers["cache-control"]).toContain("immutable");
    expect(headers["x-content-type-options"]).toBe("nosniff");
    expect(headers["content-security-policy"]).toBeUndefined();
  }
  // A worker and a drawing can run by themselves, so they keep the page's policy.
  const assets = readdirSync("dist/web/assets");
  for (const kind of [/\.worker-.*\.js$/, /\.svg$/]) {
    const path = `/assets/${assets.find((name) => kind.test(name))}`;
    const headers = await headersOf(path, { "accept-encoding": "gzip" });
    expect(headers["content-security-policy"], path).toContain("default-src 'self'");
  }
  const home = await headersOf("/");
  expect(home["cache-control"]).toBe("no-cache");
  expect(home["content-security-policy"]).not.toContain("upgrade-insecure-requests");
  expect((await headersOf("/", { "if-none-match": home.etag })).status).toBe(304);
  for (const path of [
    "/assets/gone.js",
    "/assets/..%2f..%2f..%2fpackage.json",
    "/metrics",
    "/.built-from",
  ]) {
    expect([403, 404], path).toContain((await headersOf(path)).status);
  }
  expect(await health(server)).toBe(200);
});

test("no token is stored, and no token, role or seed is logged or measured", async () => {
  const server = await serve({ args: [...WITH_METRICS, "--log-level", "debug"] });
  const { host, players, everyone } = await gather([server], 9);
  await host.start();
  await expect(players[0].play({ seat: 0, type: "heal", target: 1 })).rejects.toThrow();
  for (let target = 0; !host.view.result; target++) await host.play({ type: "remove", target });
  const { seed } = await host.record();
  const metrics = await metricsOf(server);
  expect(metrics).toMatch(/^parlour_sockets 10$/m);
  expect(metrics).toMatch(/^parlour_entries_total [1-9]\d$/m);
  expect(metrics).toMatch(/^parlour_refusals_total\{code="illegal-move"\} 1$/m);
  await server.kill("SIGTERM");
  expect(logOf(server).map((line) => line.msg)).toEqual(["Serving", "Stopping"]);

  const tokens = everyone.map((member) => member.token);
  for (const secret of [...tokens, seed, "mafia", "detective", "healer", "townsperson"]) {
    expect(metrics + server.output()).not.toContain(secret);
  }
  const stored = readdirSync(server.data)
    .map((name) => readFileSync(joinPath(server.data, name)))
    .join("");
  expect(stored).toContain(seed);
  for (const token of tokens) expect(stored).not.toContain(token);
});
