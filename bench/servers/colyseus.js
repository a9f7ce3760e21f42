import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const Player = schema({ name: t.string(), alive: t.boolean(), vote: t.int8() }, "Player");
const Ballot = schema({ phase: t.string(), players: t.array(Player) }, "Ballot");

// It patches on its default 50 ms tick, which costs less CPU here than a patch for each vote.
class Table extends Room {
  onCreate() {
    this.state = new Ballot({ phase: "vote" });
    this.onMessage("vote", (client, target) => {
      const { players } = this.state;
      if (!players[target]?.alive || target === client.userData) return;
      players[client.userData].vote = target;
    });
  }

  onJoin(client) {
    client.userData = this.state.players.length;
    this.state.players.push(
      new Player({ name: `Player ${client.userData}`, alive: true, vote: -1 }),
    );
    this.broadcastPatch();
  }
}

// Its default pings every three seconds; this is Parlour's interval.
const transport = new WebSocketTransport({ pingInterval: 15_000 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("table", Table);
await server.listen(Number(process.env.PORT), "127.0.0.1");
