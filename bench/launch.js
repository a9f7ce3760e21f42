import { fork } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PROBE = new URL("probe.js", import.meta.url).href;

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function untilListening(port) {
  for (let attempt = 0; attempt < 300; attempt++) {
    const socket = connect(port, "127.0.0.1");
    const isUp = await once(socket, "connect").catch(() => false);
    socket.destroy();
    if (isUp) return;
    await sleep(100);
  }
  throw new Error(`Nothing is listening on port ${port}`);
}

/** Starts a server in a process of its own, on loopback, with the probe in it. */
export async function launch({ script, env }) {
  const port = await freePort();
  const child = fork(new URL(script, import.meta.url), {
    execArgv: [
      "--expose-gc",
      // The young heap is held at Node's usual ceiling, so that its growth is not charged to rooms.
      "--min-semi-space-size=16",
      "--max-semi-space-size=16",
      "--import",
      PROBE,
    ],
    env: { ...process.env, NODE_ENV: "production", PORT: port, PARLOUR_PORT: port, ...env },
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  await untilListening(port);
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    async ask(question) {
      child.send(question);
      return (await once(child, "message"))[0];
    },
    async stop() {
      child.kill();
      await once(child, "exit");
    },
  };
}
