// Loaded into every server under test, so that all are measured from within in the same way.
import { subscribe } from "node:diagnostics_channel";

const sockets = [];
subscribe("net.server.socket", ({ socket }) => sockets.push(new WeakRef(socket)));

process.on("message", (question) => {
  if (question === "memory") globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  const bytes = sockets.reduce((sum, socket) => sum + (socket.deref()?.bytesWritten ?? 0), 0);
  process.send({ cpu: user + system, bytes, rss, heap: heapUsed });
});
process.on("disconnect", () => process.exit());
