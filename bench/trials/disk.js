// The size of a database, and of the entries that it holds.
import { join } from "node:path";
import { connectSqlite } from "../../dist/store/sqlite-driver.js";
import { gather, servers } from "../contenders/parlour.js";
import { launch } from "../launch.js";
import { dataFolder, finish, options } from "../trial.js";
import { playGame, TABLE } from "../workloads/games.js";

const { rooms, deals = 0, games = 0 } = options;
const folder = dataFolder();
const server = await launch(servers({ folder })[0]);

async function fillRoom(_, room) {
  const members = await gather([server.port], TABLE.rules, TABLE.seats);
  const [host] = members;
  for (let deal = 0; deal < deals; deal++) await (host.view ? host.dealAgain() : host.start());
  for (let game = 0; game < games; game++) await playGame(members, `${room}/${game}`);
  for (const member of members) member.close();
}

await Promise.all(Array.from({ length: rooms }, fillRoom));
await server.stop();

const sqlite = connectSqlite(join(folder, "parlour.db"));
const [{ entries, bytes }] = sqlite
  .prepare("select count(*) as entries, sum(length(cast(entry as blob))) as bytes from entries")
  .all();
// Without the write-ahead log, whose size does not depend on what is stored.
const [{ disk }] = sqlite
  .prepare("select page_count * page_size as disk from pragma_page_count, pragma_page_size")
  .all();
sqlite.close();
await finish({ entries, bytes, disk });
