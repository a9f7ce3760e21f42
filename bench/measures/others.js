// The measures that have a trial of their own.
import { figuresFrom, number, table } from "../figures.js";

export async function opening() {
  const [short, long] = await figuresFrom("opening", { games: [20, 200] });
  const row = (name, key) => [
    name,
    number(short[key], 1),
    number(long[key], 1),
    number(long[key] / short[key], 2),
  ];
  table(
    ["", "20 games, ms", "200 games, ms", "Ratio"],
    [row("A member's first view", "opened"), row("A refused join", "refused")],
  );
}

export async function neighbours({ seconds }) {
  const one = await figuresFrom("neighbours", { neighbours: 1, seconds: 6 * seconds });
  const many = await figuresFrom("neighbours", { neighbours: 20, seconds: 6 * seconds });
  const row = (name, { p50, p99, samples, botsMoves, core }) => [
    name,
    number(p50, 1),
    number(p99, 1),
    number(samples),
    number(botsMoves, 1),
    `${number(100 * core)}%`,
  ];
  table(
    ["Beside", "p50, ms", "p99, ms", "Votes timed", "Bots' moves a second", "Of a core"],
    [
      row("1 room of bots", one),
      row("20 rooms of bots", many),
      ["Ratio", number(many.p50 / one.p50, 2), number(many.p99 / one.p99, 2), "", "", ""],
    ],
  );
}

export async function disk({ database }) {
  async function row(name, filling) {
    const { entries, bytes, disk } = await figuresFrom("disk", { rooms: 20, ...filling });
    const megabytes = [bytes, disk].map((size) => number(size / 1e6, 2));
    return [name, number(entries), ...megabytes, number(disk / bytes, 2)];
  }
  const rows = [await row("300 deals", { deals: 300 }), await row("10 whole games", { games: 10 })];
  if (database) {
    rows.push(await row("300 deals, on PostgreSQL", { deals: 300, database }));
    rows.push(await row("10 whole games, on PostgreSQL", { games: 10, database }));
  }
  table(["In each of 20 rooms", "Entries", "Their own MB", "MB on disk", "Ratio"], rows);
}

export async function rules() {
  const { parlour, boardgame } = await figuresFrom("rules-alone");
  table(
    ["", "Parlour", "boardgame.io", "Ratio"],
    [["Moves a second", number(parlour), number(boardgame), number(parlour / boardgame)]],
  );
}
