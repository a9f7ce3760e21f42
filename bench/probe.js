// Loaded into every server under test, so that all are measured from within in the same way.
import { subscribe } from "node:diagnostics_channel";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

const sockets = new Set();
let closedBytes = 0;
subscribe("net.server.socket", ({ socket }) => {
  sockets.add(socket);
  socket.on("close", () => {
    sockets.delete(socket);
    closedBytes += socket.bytesWritten;
  });
});

let profiler;

/** The first call starts a profile, and the second writes it out. */
async function profile() {
  if (profiler) {
    const file = join(process.env.BENCH_PROFILE, `${process.pid}.cpuprofile`);
    return writeFileSync(file, JSON.stringify((await profiler.post("Profiler.stop")).profile));
  }
  profiler = new (await import("node:inspector/promises")).Session();
  profiler.connect();
  await profiler.post("Profiler.enable");
  await profiler.post("Profiler.start");
}

process.on("message", async (question) => {
  if (question === "profile") await profile();
  if (question === "memory") globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  const bytes = [...sockets].reduce((sum, socket) => sum + socket.bytesWritten, closedBytes);
  process.send({ cpu: user + system, bytes, rss, heap: heapUsed });
});
process.on("disconnect", () => process.exit());
