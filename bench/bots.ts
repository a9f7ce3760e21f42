// How well and how quickly the sharp Mafia bots play: `npm run bench:bots -- [PART...] [--games N]`.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { bots } from "../src/games/mafia/index.ts";
import { townShare } from "../test/bots/contest.ts";
import { bandwagon, bloc, impostor, type Player, trusting } from "../test/bots/opponents.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: "string" }, seed: { type: "string", default: "bench" } },
});
const { seed } = values;

const PLAYERS = { ...bots, bloc, bandwagon, impostor, trusting };
type Pairing = readonly [town: keyof typeof PLAYERS, mafia: keyof typeof PLAYERS];

const TABLES = [
  ["classic", 9],
  ["killer-in-the-night", 10],
  ["midnight-crew", 10],
] as const;

function winRates(pairings: readonly Pairing[], usualGames: number): void {
  const games = Number(values.games ?? usualGames);
  if (!Number.isInteger(games) || games < 1) throw new Error("--games takes a whole number");
  console.log(`\nThe town's wins in ${games} games, with a 95% margin`);
  for (const [town, mafia] of pairings) {
    for (const [rules, players] of TABLES) {
      const sides = { town: PLAYERS[town], mafia: PLAYERS[mafia] };
      const share = townShare({ rules, players, ...sides, games, seed });
      const margin = 1.96 * Math.sqrt((share * (1 - share)) / games);
      const figure = `${(100 * share).toFixed(1)}% ±${(100 * margin).toFixed(1)}`;
      console.log(`${town} town, ${mafia} mafia, ${rules} at ${players}: ${figure}`);
    }
  }
}

/** Processor time, so that a busy machine does not count against the bot. */
function decisionTimes(rules: string, players: number, games: number): void {
  const times: number[] = [];
  const timed: Player = (view, dice) => {
    const before = process.cpuUsage();
    const move = bots.sharp(view, dice);
    const { user, system } = process.cpuUsage(before);
    // Saying `ready`, or nothing, takes no thought, and would flatter the mean.
    if (move && move.type !== "ready") times.push((user + system) / 1000);
    return move;
  };
  townShare({ rules, players, town: timed, mafia: timed, games, seed });
  times.sort((a, b) => a - b);
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  const rank = (share: number): string => (times[Math.floor(share * times.length)] ?? 0).toFixed(2);
  console.log(
    `${rules} at ${players}: mean ${mean.toFixed(2)} ms, median ${rank(0.5)}, ` +
      `99th percentile ${rank(0.99)}, of ${times.length} decisions`,
  );
}

const PARTS: Readonly<Record<string, () => void>> = {
  speed() {
    console.log("\nProcessor time for a decision");
    for (const [rules] of TABLES) decisionTimes(rules, 12, 100);
    for (const [rules] of TABLES) decisionTimes(rules, 40, 1);
  },
  levels: () =>
    winRates(
      [
        ["random", "sharp"],
        ["sharp", "random"],
        ["sharp", "sharp"],
        ["random", "random"],
      ],
      5000,
    ),
  styles: () =>
    winRates(
      [
        ["sharp", "bloc"],
        ["sharp", "bandwagon"],
        ["sharp", "impostor"],
        ["trusting", "sharp"],
        ["trusting", "random"],
      ],
      500,
    ),
};

console.log(`${cpus()[0]?.model}, Node ${process.versions.node}, seed "${seed}"`);
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`No part "${name}": choose from ${Object.keys(PARTS).join(", ")}`);
  part();
}
