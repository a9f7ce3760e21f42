import { once } from "node:events";
import { WebSocket } from "ws";

export const servers = () => [{ script: "servers/relay.js" }];

export async function openRoom([port], { room, seats, shown }) {
  const sockets = [];
  for (let viewer = 0; viewer < seats; viewer++) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/${room}`);
    socket.on("message", (data) => {
      const { seat, target } = JSON.parse(data);
      shown(viewer, (voter) => (voter === seat ? target : null));
    });
    await once(socket, "open");
    sockets.push(socket);
  }
  return (seat, target) => sockets[seat].send(JSON.stringify({ type: "vote", seat, target }));
}
