// The size of a database, and of the entries that it holds.
import { join } from "node:path";
import pg from "pg";
import { connectSqlite } from "../../dist/store/sqlite-driver.js";
import { gather, servers } from "../contenders/parlour.js";
import { launch } from "../launch.js";
import { dataFolder, finish, options } from "../trial.js";
import { playGame, TABLE } from "../workloads/games.js";

const { rooms, deals = 0, games = 0, database } = options;

async function fill(store) {
  const server = await launch(servers(store)[0]);
  async function fillRoom(_, room) {
    const members = await gather([server.port], TABLE.rules, TABLE.seats);
    const [host] = members;
    for (let deal = 0; deal < deals; deal++) await (host.view ? host.dealAgain() : host.start());
    for (let game = 0; game < games; game++) await playGame(members, `${room}/${game}`);
    for (const member of members) member.close();
  }
  await Promise.all(Array.from({ length: rooms }, fillRoom));
  await server.stop();
}

// Neither size counts the write-ahead log, which does not depend on what is stored.
async function onSqlite() {
  const folder = dataFolder();
  await fill({ folder });
  const sqlite = connectSqlite(join(folder, "parlour.db"));
  const [{ entries, bytes }] = sqlite
    .prepare("select count(*) as entries, sum(length(cast(entry as blob))) as bytes from entries")
    .all();
  const [{ disk }] = sqlite
    .prepare("select page_count * page_size as disk from pragma_page_count, pragma_page_size")
    .all();
  sqlite.close();
  return { entries, bytes, disk };
}

/** In a schema of its own, so that it starts empty and leaves nothing behind. */
async function onPostgres() {
  const schema = `bench_disk_${process.pid}`;
  const address = new URL(database);
  address.searchParams.set("options", `-c search_path=${schema}`);
  const client = new pg.Client(address.href);
  await client.connect();
  await client.query(`create schema ${schema}`);
  try {
    await fill({ database: address.href });
    const { rows } = await client.query(`
      select count(*)::float as entries, sum(octet_length(entry))::float as bytes,
        (select sum(pg_total_relation_size(oid))::float from pg_class
          where relkind = 'r' and relnamespace = '${schema}'::regnamespace) as disk
      from entries`);
    return rows[0];
  } finally {
    await client.query(`drop schema ${schema} cascade`);
    await client.end();
  }
}

await finish(await (database ? onPostgres() : onSqlite()));
