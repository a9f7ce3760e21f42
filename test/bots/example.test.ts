import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { createRoom } from "../../src/client/index.ts";
import { startServer } from "../support/server.ts";

const source = (path: string) => JSON.stringify(new URL(`../../src/${path}`, import.meta.url));

test("the manual's bot joins a real room and plays a match with the room's own bots", async () => {
  const manual = readFileSync(new URL("../../docs/bots.md", import.meta.url), "utf8");
  const example = (/```js\n(.*?)```/s.exec(manual)?.[1] ?? "")
    .replace('"parlour"', source("index.ts"))
    .replace('"parlour/client"', source("client/index.ts"));
  const server = await startServer({ pace: 0.01 });
  onTestFinished(() => server.stop());
  const host = await createRoom(server.url, { rules: "classic" });
  onTestFinished(() => host.close());

  const joined = new Promise<void>((resolve) => {
    host.subscribe(() => JSON.stringify(host.room).includes("Robin") && resolve());
  });
  const node = ["--import", "tsx", "--input-type=module", "--eval", example, "bot.mjs"];
  const running = promisify(execFile)(process.execPath, [...node, server.url, host.code]);
  onTestFinished(() => void running.child.kill());
  await Promise.race([joined, running]);
  await host.start({ fit: true });

  const { stdout } = await running;
  const { moves, players } = await host.record();
  expect(stdout).toBe(`Won by the ${host.view?.result?.side}.\n`);
  expect(moves.filter(({ seat }) => seat === players.indexOf("Robin")).length).toBeGreaterThan(1);
});
