import { createHash } from "node:crypto";
import { type MatchState, movesOf, type Opening } from "../../engine/match.ts";
import { isSame } from "../../engine/plain.ts";
import {
  type Outcome,
  outcomeOf,
  rowsOf,
  type SeasonRow,
  standingsOf,
} from "../../rooms/season.ts";
import { standingsCsv, winningSides } from "../../text/standings.ts";
import { loadRecord } from "./load-record.ts";
import { columns, counted, harmless, printJson, printLines, printNotes } from "./print.ts";

export interface StandingsOptions {
  readonly csv?: true;
  readonly json?: true;
}

interface Counted {
  readonly file: string;
  readonly opening: Opening;
  /** In place of the moves, so that only one file's are in memory at a time. */
  readonly digest: string;
  readonly outcome: Outcome;
}

export async function addUp(files: readonly string[], options: StandingsOptions): Promise<void> {
  const { found, notes } = await finishedMatches(files);
  // A record does not say which seats were bots, so every name counts.
  const matches = found.map(({ outcome }) => outcome);
  printNotes(notes);
  if (options.json) printJson(standingsOf(rowsOf(matches)));
  else if (options.csv) process.stdout.write(standingsCsv(rowsOf(matches).map(withHarmlessName)));
  else printLines([counted(matches.length, "finished game"), ...tableOf(rowsOf(matches))]);
}

/** Each game once, since any guest can save it. The notes say what was left out. */
async function finishedMatches(
  files: readonly string[],
): Promise<{ found: Counted[]; notes: string[] }> {
  const found: Counted[] = [];
  const notes: string[] = [];
  for (const file of files) {
    const match = await loadRecord(file);
    const outcome = outcomeOf(match);
    const { opening } = match;
    const digest = digestOf(match);
    const twin = found.find((other) => other.digest === digest && isSame(other.opening, opening));
    if (!outcome) notes.push(`${file}: Left out, since the record ends before the game does.`);
    else if (twin) notes.push(`${file}: Left out, since it is the same game as ${twin.file}.`);
    else found.push({ file, opening, digest, outcome });
  }
  return { found, notes };
}

function digestOf(match: MatchState): string {
  const hash = createHash("sha256");
  for (const move of movesOf(match)) hash.update(JSON.stringify(move));
  return hash.digest("base64");
}

const withHarmlessName = (row: SeasonRow): SeasonRow => ({ ...row, name: harmless(row.name) });

/** Names come last, since only the terminal knows how wide it draws Chinese and emoji. */
function tableOf(rows: readonly SeasonRow[]): string[] {
  if (rows.length === 0) return [];
  const sides = winningSides(rows);
  const heading = ["Wins", "Games", ...sides.map((side) => `as ${side}`), "Name"];
  const lines = rows.map(({ name, games, wins, winsBySide }) =>
    [wins, games, ...sides.map((side) => winsBySide[side] ?? 0), name].map(String),
  );
  return ["", ...columns([heading, ...lines], heading.length - 1)];
}
