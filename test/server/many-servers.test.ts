import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { startMatch } from "../../src/index.ts";
import { describeWithPostgres, query } from "../support/postgres.ts";
import { keepPlaying } from "./play.ts";
import { proxyTo } from "./proxy.ts";
import { create, gather, health, join, NO_LIMITS, resume, serve, until } from "./support.ts";
import { expectTimeGivenBack, timedRoom } from "./timers.ts";

describeWithPostgres("two servers on one PostgreSQL", (postgres) => {
  async function pair(options = {}) {
    const database = await postgres.newDatabase();
    const servers = await Promise.all(
      [0, 1].map(() => serve({ database, ...NO_LIMITS, ...options })),
    );
    return { database, servers };
  }
  const allHave = (servers, status) =>
    until(async () => (await Promise.all(servers.map(health))).every((each) => each === status));

  test("lose nothing when they are killed in turn, behind a balancer", async () => {
    const { servers } = await pair();
    const play = await keepPlaying([await proxyTo(servers)]);
    for (let kill = 0; kill < 6; kill++) {
      await play.moves(5 + kill);
      await servers[kill % 2].restart();
    }
    expect(await servers[0].kill("SIGTERM")).toBe(0);
    await play.moves();
    await play.finish();
  });

  test("lose nothing when the database crashes, and say so meanwhile", async () => {
    const { servers } = await pair();
    const play = await keepPlaying(servers);
    for (let crash = 0; crash < 2; crash++) {
      await play.moves(30);
      await postgres.crash();
      await allHave(servers, 503);
      await postgres.start();
      await allHave(servers, 200);
    }
    await play.finish();
    const { everyone } = play.tables[0];
    await until(() => everyone.every(({ room }) => room.members.every((each) => each.connected)));
  });

  test("give a timer back the time that the database was down, once", async () => {
    const { servers } = await pair({ pace: 0.01 });
    const { host } = await timedRoom(servers);
    await expectTimeGivenBack(
      host,
      () => postgres.crash(),
      () => postgres.start(),
    );
  });

  test("agree on who is connected, whether a phone or a server goes", async () => {
    const { servers } = await pair();
    const [a, b] = servers;
    const { host, players } = await gather(servers, 4);
    const shows = (...expected) =>
      until(
        () => String(host.room.members.map((each) => Number(each.connected))) === String(expected),
      );
    await shows(1, 1, 1, 1, 1);
    players[1].close();
    await shows(1, 1, 0, 1, 1);
    await b.kill();
    await shows(1, 1, 0, 1, 0);
    await resume(a, players[1]);
    await b.restart();
    await shows(1, 1, 1, 1, 1);
  });

  test("let each bot and timer act once, and the survivor carries on alone", async () => {
    const { database, servers } = await pair({ pace: 0.01 });
    const host = await create(servers[0]);
    const screen = await join(servers[1], host.code);
    // One who never moves, so that only a timer can end a step.
    await join(servers[1], host.code, "Idle");
    for (let bot = 0; bot < 11; bot++) await host.addBot({ level: "random" });
    const timers = Object.fromEntries(host.room.timedPhases.map((phase) => [phase, 1]));
    await host.setSettings({ timers });
    await host.start();
    await host.play({ type: "advance" });
    await until(() => screen.view?.round >= 2);
    await servers[0].kill();
    await until(() => screen.view.round >= 3 || screen.view.result);

    const rows = await query(database, "select entry from entries order by position");
    const entries = rows.map((row) => JSON.parse(row.entry));
    const moved = entries.flatMap(({ at, by, facts }) =>
      facts.flatMap((fact) => (fact.moves && !by ? [{ at, ...fact.moves[0] }] : [])),
    );
    const timeouts = moved.filter((move) => move.type === "advance").map((move) => move.at);
    expect(timeouts.length).toBeGreaterThan(0);
    for (const [index, at] of timeouts.slice(1).entries()) {
      expect(at - timeouts[index]).toBeGreaterThanOrEqual(1000);
    }
    // A random bot votes once a ballot, and may change its vote, so a second would be accepted.
    const votes = moved.filter((move) => move.type === "vote");
    expect(votes.length).toBeGreaterThan(0);
    const { opening } = entries.flatMap((entry) => entry.facts).find((fact) => fact.opening);
    const match = startMatch(opening);
    for (const move of entries.flatMap(({ facts }) => facts.flatMap((fact) => fact.moves ?? []))) {
      if (move.type === "vote") expect(match.view().players[move.seat].voted).toBeFalsy();
      match.play(move);
    }
  });

  test("a write that lands after its connection broke counts once, and is not called lost", async () => {
    const database = await postgres.newDatabase();
    const relay = await delayingRelay(postgres.port, "only once");
    const server = await serve({
      database: database.replace(`:${postgres.port}`, `:${relay.port}`),
    });
    const host = await create(server, { name: "Ann" });
    await host.say("table", "only once");
    await relay.deliver();
    await host.say("table", "and on");
    expect(host.chat.map((line) => line.text)).toEqual(["only once", "and on"]);
    expect(
      await query(database, "select 1 from entries where entry like '%only once%'"),
    ).toHaveLength(1);
  });
});

/** Passes bytes on, but hangs up on the first query that holds some words, and keeps it for later. */
async function delayingRelay(port, words) {
  let deliver: () => Promise<unknown>;
  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port, noDelay: true });
    for (const socket of [near, far]) socket.on("error", () => {});
    far.on("data", (bytes) => near.write(bytes));
    near.on("end", () => far.end());
    near.on("data", (bytes) => {
      if (deliver || !bytes.includes(words)) return void far.write(bytes);
      // Its server ends the session after a few seconds, which a slow machine may take.
      deliver = async () => far.destroyed || once(far.end(bytes), "close");
      near.destroy();
    });
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void relay.close());
  return { port: relay.address().port, deliver: () => deliver() };
}
