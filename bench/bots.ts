// How well and how quickly the sharp Mafia bots play:
// `npm run bench:bots -- [PART...] [--only TABLE]... [--players N] [--games N] [--seed TEXT]`.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { bots } from "../src/games/mafia/index.ts";
import type { RulesInput } from "../src/games/rules.ts";
import { townShare } from "../test/bots/contest.ts";
import { bandwagon, bloc, impostor, type Player, trusting } from "../test/bots/opponents.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string" },
    players: { type: "string" },
    only: { type: "string", multiple: true },
    seed: { type: "string", default: "bench" },
  },
});
const { seed } = values;

const PLAYERS = { ...bots, bloc, bandwagon, impostor, trusting };
type Pairing = readonly [town: keyof typeof PLAYERS, mafia: keyof typeof PLAYERS];

interface Table {
  readonly name: string;
  readonly rules: RulesInput;
  readonly players: number;
}

const preset = (name: string, players: number): Table => ({ name, rules: name, players });

const FIRST_FOUR_ROLES = [
  preset("classic", 9),
  preset("killer-in-the-night", 10),
  preset("midnight-crew", 10),
];

/** Each at the size at which it is usually played. */
const FULL_CAST = [
  preset("simple-werewolf", 9),
  preset("village", 12),
  preset("langrensha", 12),
  preset("langrensha-9", 9),
  preset("langrensha-guard", 12),
  preset("jinro", 15),
  preset("city", 10),
  preset("masquerade", 12),
];

/** Two decks of MafiaScum's Matrix6, on which it is known how often people win. */
const MATRIX6: readonly Table[] = [
  { name: "detective-alone", roles: { healer: 0 } },
  { name: "detective-healer-blocker", roles: { blocker: 1 } },
].map(({ name, roles }) => ({
  name,
  rules: { mafia: 2, start: "day", selfHeal: false, repeatHeal: true, roles },
  players: 9,
}));

const AGAINST_RANDOM: readonly Pairing[] = [
  ["random", "random"],
  ["sharp", "random"],
  ["random", "sharp"],
];
const BOTH_SHARP: readonly Pairing[] = [["sharp", "sharp"]];

function countIn(option: "games" | "players", usual: number): number {
  const count = Number(values[option] ?? usual);
  if (!Number.isInteger(count) || count < 1) throw new Error(`--${option} takes a whole number`);
  return count;
}

function chosen(tables: readonly Table[]): Table[] {
  return tables.filter(({ name }) => values.only?.includes(name) ?? true);
}

function winRates(tables: readonly Table[], pairings: readonly Pairing[], usual: number): void {
  const games = countIn("games", usual);
  console.log(`\nThe town's wins in ${games} games, with a 95% margin`);
  for (const { name, rules, ...table } of chosen(tables)) {
    const players = countIn("players", table.players);
    for (const [town, mafia] of pairings) {
      const sides = { town: PLAYERS[town], mafia: PLAYERS[mafia] };
      const share = townShare({ rules, players, ...sides, games, seed });
      const margin = 1.96 * Math.sqrt((share * (1 - share)) / games);
      const figure = `${(100 * share).toFixed(1)}% ±${(100 * margin).toFixed(1)}`;
      console.log(`${name} at ${players}, ${town} town, ${mafia} mafia: ${figure}`);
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
    const tables = chosen([...FIRST_FOUR_ROLES, ...FULL_CAST]);
    for (const { name } of tables) decisionTimes(name, 12, 40);
    for (const { name } of tables) decisionTimes(name, 40, 1);
  },
  levels: () => winRates(FIRST_FOUR_ROLES, [...AGAINST_RANDOM, ...BOTH_SHARP], 1000),
  cast: () => winRates(FULL_CAST, AGAINST_RANDOM, 2000),
  balance: () => winRates(FULL_CAST, BOTH_SHARP, 200),
  people: () => winRates(MATRIX6, BOTH_SHARP, 2000),
  styles: () =>
    winRates(
      FIRST_FOUR_ROLES,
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
