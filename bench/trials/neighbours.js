// A small room's delays, beside rooms in which 39 sharp bots and a person play at the normal pace.
import { setTimeout as sleep } from "node:timers/promises";
import { createRoom } from "../../dist/client/index.js";
import { createBot } from "../../dist/index.js";
import * as parlour from "../contenders/parlour.js";
import { percentile } from "../figures.js";
import { freePort, launch } from "../launch.js";
import { dataFolder, finish, metric, oneAtATime, options, play } from "../trial.js";
import { open } from "../workloads/ballot.js";

const BOTS = 39;
const SMALL_ROOM = { seats: 5 };
const RATE = 25;
/** The rooms of bots start one by one over this time, so that they are not all in one phase. */
const WARM_UP_SECONDS = 20;
const GLANCE_MS = 500;

const { neighbours, seconds } = options;
const metricsPort = await freePort();
const env = { PARLOUR_METRICS_PORT: metricsPort };
const server = await launch(parlour.servers({ folder: dataFolder(), env })[0]);
let peoplesMoves = 0;

/** The person answers whatever the game asks, so that the bots are never left waiting. */
async function hostBots(index) {
  await sleep((index * WARM_UP_SECONDS * 1000) / neighbours);
  const host = await createRoom(server.url, { rules: "classic", name: "Person" });
  for (let bot = 0; bot < BOTS; bot++) await host.addBot({ level: "sharp" });
  await host.start();
  const choose = createBot({ level: "random", seed: `${index}` });
  for (;;) {
    await sleep(GLANCE_MS);
    const move = choose(host.view);
    if (!move && !host.view.result) continue;
    try {
      await (move ? host.play(move) : host.start());
      peoplesMoves++;
    } catch (error) {
      // A bot got there first.
      if (!/-move$/.test(error.code)) throw error;
    }
  }
}

async function botsMoves() {
  return (await metric(metricsPort, "entries_total")) - peoplesMoves;
}

const small = [oneAtATime(await open(parlour, [server.port], SMALL_ROOM))];
for (let index = 0; index < neighbours; index++) void hostBots(index);
await play(small, RATE * (WARM_UP_SECONDS + 2), RATE);

const before = { moves: await botsMoves(), ...(await server.ask("counters")) };
const delays = await play(small, RATE * seconds, RATE);
const after = { moves: await botsMoves(), ...(await server.ask("counters")) };
await server.stop();
await finish({
  samples: delays.length,
  p50: percentile(delays, 0.5),
  p99: percentile(delays, 0.99),
  botsMoves: (after.moves - before.moves - delays.length) / seconds,
  core: (after.cpu - before.cpu) / seconds / 1e6,
});
