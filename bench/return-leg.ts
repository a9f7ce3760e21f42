// How even Reversal is over a game and its return leg: `npx tsx bench/return-leg.ts [TIES]`.
import { tally } from "../test/support/reversal-legs.ts";

const ties = Number(process.argv[2] ?? 10_000);
const ROWS = [
  ["random", "random"],
  ["sharp", "sharp"],
  ["sharp", "random"],
  ["random", "sharp"],
] as const;

const share = (count: number): string => `${((100 * count) / ties).toFixed(1)}%`;

console.log(
  "| Supports first | Supports second | First pair wins | Second pair wins | Drawn | One game each |",
);
console.log("|---|---|---|---|---|---|");
for (const levels of ROWS) {
  const { first, second, drawn, split } = tally(levels, ties, "manual");
  const cells = [
    ...levels.map((level) => `\`${level}\``),
    ...[first, second, drawn, split].map(share),
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
