// Turns requests for `/socket` into WebSockets. They bypass Fastify, whose plugin keeps each
// request and reply for as long as its socket lives: a third of a room's memory.
import type { Server } from "node:http";
import { WebSocketServer } from "ws";
import { refuse } from "../rooms/refusals.ts";
import { weighOffer } from "./compression.ts";
import type { Gate } from "./gate.ts";
import { SOCKET_LIMITS, type SocketHost, serveSocket, turnAway } from "./socket.ts";

export function acceptSockets(server: Server, gate: Gate, host: SocketHost): WebSocketServer {
  const sockets = new WebSocketServer({
    noServer: true,
    path: "/socket",
    maxPayload: SOCKET_LIMITS.readBytes,
    maxFragments: SOCKET_LIMITS.fragments,
    // Pongs go through the socket's own queue, which is bounded.
    autoPong: false,
    perMessageDeflate: { serverNoContextTakeover: true, clientNoContextTakeover: true },
  });
  server.on("upgrade", (request, _stream, head) => {
    const stream = request.socket;
    const pass = gate.passFor(request);
    if (pass) stream.on("close", pass.end);
    weighOffer(request, pass);
    sockets.handleUpgrade(request, stream, head, (socket) => {
      socket.on("error", ignore);
      if (pass) serveSocket(socket, stream, pass, host);
      else turnAway(socket, stream, refuse("too-fast"));
    });
  });
  return sockets;
}

/** ws has already sent the close frame that says what was wrong with the client's. */
function ignore(): void {}
