// Turns requests for `/socket` into WebSockets. They bypass Fastify, whose plugin keeps each
// request and reply for as long as its socket lives: a third of a room's memory.
import type { Server } from "node:http";
import { WebSocketServer } from "ws";
import { refuse } from "../rooms/refusals.ts";
import type { Gate } from "./gate.ts";
import { SOCKET_LIMITS, type SocketHost, serveSocket, turnAway } from "./socket.ts";

export function acceptSockets(server: Server, gate: Gate, host: SocketHost): WebSocketServer {
  const sockets = new WebSocketServer({
    noServer: true,
    path: "/socket",
    maxPayload: SOCKET_LIMITS.readBytes,
  });
  sockets.on("connection", (socket, request) => {
    socket.on("error", ignore);
    const pass = gate.passFor(request);
    if (pass) serveSocket(socket, request.socket, pass, host);
    else turnAway(socket, refuse("too-fast"));
  });
  server.on("upgrade", (request, stream, head) => {
    sockets.handleUpgrade(request, stream, head, (socket) => {
      sockets.emit("connection", socket, request);
    });
  });
  return sockets;
}

/** ws has already sent the close frame that says what was wrong with the client's. */
function ignore(): void {}
