// A reverse proxy on loopback, as small as one can be: it takes its servers in turn.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { onTestFinished } from "vitest";

/** `client` is the address that it says its clients have; `path` is the folder it serves under. */
export async function proxyTo(servers, { client = "203.0.113.7", path = "" } = {}) {
  let turn = 0;
  const sockets = new Set();

  function onward({ method, url, headers }) {
    const chain = [headers["x-forwarded-for"], client].filter(Boolean).join(", ");
    return {
      host: "127.0.0.1",
      port: servers[turn++ % servers.length].port,
      method,
      path: url.startsWith(`${path}/`) ? url.slice(path.length) : "/outside/the/folder",
      headers: { ...headers, "x-forwarded-for": chain },
    };
  }

  const proxy = createServer((incoming, outgoing) => {
    const upstream = request(onward(incoming), (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(upstream.on("error", () => outgoing.writeHead(502).end()));
  });
  proxy.on("connection", (socket) => sockets.add(socket));
  proxy.on("upgrade", (incoming, socket) => {
    const { host, port, path, headers } = onward(incoming);
    const upstream = connect({ host, port, noDelay: true });
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
    upstream.write([`GET ${path} HTTP/1.1`, ...lines, "", ""].join("\r\n"));
    splice(socket, upstream);
    splice(upstream, socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  return { url: `http://127.0.0.1:${proxy.address().port}${path}` };
}

function splice(from, to) {
  from.on("error", () => to.destroy()).on("close", () => to.end());
  from.pipe(to);
}
