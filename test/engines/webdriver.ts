// Firefox and WebKit, driven by plain WebDriver.
import {
  type Driver,
  type Engine,
  freePort,
  launch,
  onPath,
  PATIENCE_MS,
  type Size,
  until,
} from "./driver.ts";

const GECKODRIVER = process.env.PARLOUR_GECKODRIVER ?? onPath("geckodriver");

async function drive(port: number, end: () => Promise<void>, capabilities): Promise<Driver> {
  async function call(method: string, path: string, body?: object) {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      // A driver closes an idle connection when it likes, perhaps under the next request.
      headers: { connection: "close", "content-type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch((cause) => {
      throw new Error(`No answer to ${path} ${JSON.stringify(body)}`, { cause });
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await until("the driver", () => call("GET", "/status").catch(() => null));
  const { sessionId } = await call("POST", "/session", {
    capabilities: { alwaysMatch: { ...capabilities, pageLoadStrategy: "none" } },
  });
  const session = `/session/${sessionId}`;
  const post = (path: string, body: object) => call("POST", `${session}/${path}`, body);
  const evaluate = (expression: string) =>
    post("execute/sync", { script: `return ${expression}`, args: [] });
  const act = (source: object) => post("actions", { actions: [source] });

  /** The wait is ours, since WebKit's driver may take a page for loading long after it has loaded. */
  async function load(path: string, body: object): Promise<void> {
    await evaluate("window.isLeft = true");
    await post(path, body);
    const hasLoaded = '!window.isLeft && document.readyState === "complete"';
    await until("a page to load", () => evaluate(hasLoaded).catch(() => false));
  }

  return {
    goto: (url) => load("url", { url }),
    reload: () => load("refresh", {}),
    evaluate,
    async resize({ width, height }: Size) {
      const [across, down] = await evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]");
      await post("window/rect", { width: width + across, height: height + down });
    },
    pointer(at, ...steps) {
      const presses = steps.map((step) => ({
        type: step === "down" ? "pointerDown" : "pointerUp",
        button: 0,
      }));
      const actions = [{ type: "pointerMove", duration: 0, ...at }, ...presses];
      return act({ type: "pointer", id: "mouse", actions });
    },
    type(text) {
      const strokes = (value: string) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return act({ type: "key", id: "keys", actions: [...text].flatMap(strokes) });
    },
    screenshot: () => call("GET", `${session}/screenshot`),
    close: () => call("DELETE", session).finally(end),
  };
}

const through = (proxy: string) => ({ proxyType: "manual", httpProxy: proxy, sslProxy: proxy });

/** Besides geckodriver's own, which switch off updates, telemetry and the like. */
const FIREFOX_PREFERENCES = {
  "network.dns.disabled": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "ui.prefersReducedMotion": 1,
  "widget.gtk.overlay-scrollbars.enabled": true,
};

function firefoxAt(name: string, where: string, binary: string | undefined): Engine {
  return {
    name,
    needs: `${name} (${where}) with geckodriver (on PATH, or as PARLOUR_GECKODRIVER)`,
    isThere: Boolean(binary && GECKODRIVER),
    async start(proxy) {
      const port = await freePort();
      const end = launch([GECKODRIVER, "--port", String(port)]);
      const options = { binary, args: ["-headless"], prefs: FIREFOX_PREFERENCES };
      return drive(port, end, { proxy: through(proxy), "moz:firefoxOptions": options });
    },
  };
}

export const firefox = firefoxAt("Firefox", "on PATH", onPath("firefox-esr", "firefox"));

export const firefox115 = firefoxAt(
  "Firefox 115",
  "as PARLOUR_FIREFOX_115",
  process.env.PARLOUR_FIREFOX_115,
);

export const webkit: Engine = {
  name: "WebKit",
  needs: "WebKitWebDriver with xvfb-run (Debian's webkit2gtk-driver, xvfb and xauth)",
  isThere: Boolean(onPath("WebKitWebDriver") && onPath("xvfb-run")),
  async start(proxy) {
    const port = await freePort();
    const screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 2000x1300x24"];
    const end = launch([...screen, "WebKitWebDriver", `--port=${port}`], {
      // There is no graphics card, and no desktop to tell a screen reader about.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      NO_AT_BRIDGE: "1",
    });
    return drive(port, end, { proxy: through(proxy) });
  },
};
