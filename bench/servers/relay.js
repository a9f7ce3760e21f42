// The floor: it passes each vote to its room, and checks, hides and stores nothing.
import { WebSocketServer } from "ws";

const rooms = new Map();
const server = new WebSocketServer({ host: "127.0.0.1", port: Number(process.env.PORT) });

server.on("connection", (socket, { url }) => {
  const room = rooms.get(url) ?? [];
  rooms.set(url, room);
  room.push(socket);
  socket.on("message", (data) => {
    const text = JSON.stringify(JSON.parse(data));
    for (const other of room) other.send(text);
  });
});
