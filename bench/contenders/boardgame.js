import { ballot, load } from "../servers/boardgame-rules.js";

const { Client } = load("boardgame.io/client");
const { SocketIO } = load("boardgame.io/multiplayer");

export const servers = () => [{ script: "servers/boardgame.js" }];

export async function openRoom([port], { room, seats, shown }) {
  const clients = [];
  for (let viewer = 0; viewer < seats; viewer++) {
    const socketOpts = { transports: ["websocket"], forceNew: true };
    const client = Client({
      game: ballot,
      numPlayers: seats,
      matchID: `room-${room}`,
      playerID: `${viewer}`,
      multiplayer: SocketIO({ server: `127.0.0.1:${port}`, socketOpts }),
      debug: false,
    });
    await new Promise((synced) => {
      client.subscribe((state) => {
        if (!state) return;
        synced();
        shown(viewer, (voter) => state.G.players[voter].vote);
      });
      client.start();
    });
    clients.push(client);
  }
  return (seat, target) => clients[seat].moves.vote(target);
}
