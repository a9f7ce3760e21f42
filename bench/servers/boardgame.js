// With its default store, which is in memory.
import { ballot, load } from "./boardgame-rules.js";

const { Server } = load("boardgame.io/server");

await Server({ games: [ballot], origins: [] }).run({
  port: { port: Number(process.env.PORT), host: "127.0.0.1" },
});
