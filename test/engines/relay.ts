// The proxy that a browser under test sends everything through. It reaches only this machine's
// test servers, and it gives each page a first script that reports errors, which WebDriver cannot.
import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";
import { buffer, text } from "node:stream/consumers";

/** Not localhost, so that whatever a home network lacks is missing here too. */
export const HOST_NAME = "parlour.test";

const WATCH = `
  (function () {
    function tell(what, error) {
      navigator.sendBeacon("/relay/error", what + "\\n" + ((error && error.stack) || ""));
    }
    addEventListener("error", function (event) { tell(event.message, event.error); });
    addEventListener("unhandledrejection", function (event) { tell(event.reason, event.reason); });
    addEventListener("securitypolicyviolation", function (event) {
      tell(event.violatedDirective + " blocked " + event.blockedURI);
    });
  })();`;

/** The port of a test server, or null for any other host. */
function portOf(request: IncomingMessage): number | null {
  const [name, port] = (request.headers.host ?? "").split(":");
  return name === HOST_NAME && port ? Number(port) : null;
}

const pathOf = ({ url }: IncomingMessage) => url.replace(/^\w+:\/\/[^/]+/, "");

export async function startRelay() {
  const errors: string[] = [];
  const fetched: string[] = [];
  const sockets = new Set<Socket>();

  async function answer(asked: IncomingMessage, reply: ServerResponse) {
    const [port, path] = [portOf(asked), pathOf(asked)];
    if (port === null) return reply.writeHead(403).end();
    if (path === "/relay/watch.js") {
      return reply.setHeader("content-type", "text/javascript").end(WATCH);
    }
    if (path === "/relay/error") {
      errors.push(await text(asked));
      return reply.end();
    }
    fetched.push(path);
    const headers = { ...asked.headers, "accept-encoding": "identity" };
    const onward = request({ host: "127.0.0.1", port, path, method: asked.method, headers });
    const [given] = await once(asked.pipe(onward), "response");
    const { "content-length": _, "transfer-encoding": __, ...kept } = given.headers;
    const body = await buffer(given);
    const isPage = kept["content-type"]?.startsWith("text/html");
    const watched = () =>
      String(body).replace("<head>", '$&<script src="/relay/watch.js"></script>');
    reply.writeHead(given.statusCode, kept).end(isPage ? watched() : body);
  }

  /** Joins a browser's socket to the server's. */
  function tunnel(asked: IncomingMessage, browser: Socket): Socket | null {
    const port = portOf(asked);
    if (port === null) {
      browser.destroy();
      return null;
    }
    const server = connect(port, "127.0.0.1");
    server.on("error", () => browser.destroy());
    browser.on("error", () => server.destroy()).on("close", () => server.destroy());
    browser.pipe(server).pipe(browser);
    return server;
  }

  const relay = createServer((asked, reply) => answer(asked, reply).catch(() => reply.destroy()));
  // A browser must never send a request down a connection just as it is closed for being idle.
  relay.keepAliveTimeout = 0;
  relay.on("connection", (socket) => sockets.add(socket));
  relay.on("connect", (asked, browser: Socket) => {
    if (tunnel(asked, browser)) browser.write("HTTP/1.1 200 OK\r\n\r\n");
  });
  // WebKit asks for a socket directly, where the others ask for a tunnel.
  relay.on("upgrade", (asked, browser: Socket) => {
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    tunnel(asked, browser)?.write(`GET ${pathOf(asked)} HTTP/1.1\r\n${headers.join("")}\r\n`);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");

  return {
    address: `127.0.0.1:${(relay.address() as AddressInfo).port}`,
    errors,
    fetched,
    close(): void {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
