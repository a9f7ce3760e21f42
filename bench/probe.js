// Loaded into every server under test, so that all are measured from within in the same way.
import { subscribe } from "node:diagnostics_channel";

const sockets = new Set();
let closedBytes = 0;
subscribe("net.server.socket", ({ socket }) => {
  sockets.add(socket);
  socket.on("close", () => {
    sockets.delete(socket);
    closedBytes += socket.bytesWritten;
  });
});

process.on("message", (question) => {
  if (question === "memory") globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  const bytes = [...sockets].reduce((sum, socket) => sum + socket.bytesWritten, closedBytes);
  process.send({ cpu: user + system, bytes, rss, heap: heapUsed });
});
process.on("disconnect", () => process.exit());
