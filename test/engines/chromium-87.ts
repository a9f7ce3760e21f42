// The real Chromium 87 inside Debian's Qt WebEngine, driven by its own DevTools protocol.
import { spawnSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { fileURLToPath } from "node:url";
import WebSocket from "ws";
import { type Driver, type Engine, freePort, launch, until } from "./driver.ts";

/** Debian's own, since another on PATH would not see Debian's packages. */
const PYTHON = "/usr/bin/python3";
const WINDOW = fileURLToPath(new URL("chromium-87.py", import.meta.url));

async function attach(port: number) {
  const pages = () => fetch(`http://127.0.0.1:${port}/json`).then((reply) => reply.json());
  const page = await until("Chromium 87", async () => (await pages().catch(() => []))[0]);
  const socket = new WebSocket(page.webSocketDebuggerUrl);
  const heard = new EventEmitter();
  socket.on("message", (data) => {
    const message = JSON.parse(String(data));
    heard.emit(String(message.id ?? message.method), message);
  });
  await once(socket, "open");
  let sent = 0;
  async function send(method: string, params = {}) {
    socket.send(JSON.stringify({ id: ++sent, method, params }));
    const [{ result, error }] = await once(heard, String(sent));
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }
  return { socket, heard, send };
}

async function start(proxy: string): Promise<Driver> {
  const port = await freePort();
  const flags = [`--proxy-server=${proxy}`, "--disable-background-networking", "--disable-gpu"];
  if (process.getuid?.() === 0) flags.push("--no-sandbox");
  const end = launch([PYTHON, WINDOW], {
    QT_QPA_PLATFORM: "offscreen",
    QT_QUICK_BACKEND: "software",
    QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}`,
    QTWEBENGINE_CHROMIUM_FLAGS: flags.join(" "),
  });
  const { socket, heard, send } = await attach(port);
  await send("Page.enable");
  await send("Emulation.setFocusEmulationEnabled", { enabled: true });
  await send("Emulation.setEmulatedMedia", {
    features: [{ name: "prefers-reduced-motion", value: "reduce" }],
  });

  async function load(method: string, params = {}): Promise<void> {
    await Promise.all([once(heard, "Page.loadEventFired"), send(method, params)]);
  }

  return {
    goto: (url) => load("Page.navigate", { url }),
    reload: () => load("Page.reload"),
    async evaluate(expression) {
      const options = { expression, returnByValue: true, awaitPromise: true };
      const { result, exceptionDetails } = await send("Runtime.evaluate", options);
      if (exceptionDetails) throw new Error(JSON.stringify(exceptionDetails));
      return result.value;
    },
    async resize(size) {
      const metrics = { ...size, deviceScaleFactor: 1, mobile: false };
      await send("Emulation.setDeviceMetricsOverride", metrics);
      await send("Emulation.setScrollbarsHidden", { hidden: true });
    },
    async pointer(at, ...steps) {
      for (const step of steps) {
        const type = step === "down" ? "mousePressed" : "mouseReleased";
        await send("Input.dispatchMouseEvent", { type, ...at, button: "left", clickCount: 1 });
      }
    },
    type: (text) => send("Input.insertText", { text }),
    screenshot: async () => (await send("Page.captureScreenshot")).data,
    close() {
      socket.terminate();
      return end();
    },
  };
}

export const chromium87: Engine = {
  name: "Chromium 87",
  needs: "Qt WebEngine 5.15 (Debian's python3-pyqt5.qtwebengine)",
  isThere: spawnSync(PYTHON, ["-c", "import PyQt5.QtWebEngineWidgets"]).status === 0,
  start,
};
