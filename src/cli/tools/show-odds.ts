import { Refusal } from "../../engine/refusal.ts";
import { type BlindOdds, blindOdds } from "../../games/mafia/odds.ts";
import { sizesFor } from "../../games/sizes.ts";
import { percent } from "../../text/percent.ts";
import { explain } from "../../text/refusals.ts";
import { titleOf } from "../../text/rules/title.ts";
import { loadRules } from "./load-rules.ts";
import { bar, columns, mistake, printJson, printLines } from "./print.ts";

export interface OddsOptions {
  readonly players?: number;
  readonly json?: true;
}

const CAVEAT =
  "These odds are for a table that only guesses. They compare rules, and do not predict people.";
const WIDEST_FRACTION = 30;

export async function showOdds(typed: string, { players, json }: OddsOptions): Promise<void> {
  const { game, rules } = await loadRules(typed, players);
  if (rules.game !== "mafia") {
    throw mistake(
      `Exact odds are only for Mafia. For this game, try: parlour simulate ${typed} --players 4`,
    );
  }
  const oddsAt = (size: number): BlindOdds => {
    try {
      return blindOdds(rules, size);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const why = explain(error.reason, "en", rules);
      throw mistake(`${why} Try: parlour simulate ${typed} --players ${size}`);
    }
  };
  const odds = players === undefined ? sizesFor(game, rules).map(oddsAt) : oddsAt(players);
  if (json) printJson(odds);
  else {
    const body = Array.isArray(odds) ? table(odds) : [sentence(odds)];
    printLines([titleOf("en", rules), "", ...body, "", CAVEAT]);
  }
}

function sentence({ players, mafia, town }: BlindOdds): string {
  const chance = `${town.fraction} (${percent(town.probability, 1)})`;
  return `With ${players} players and ${mafia} mafia, the town wins ${chance}.`;
}

function table(odds: readonly BlindOdds[]): string[] {
  const rows = odds.map(({ players, mafia, town }) => [
    String(players),
    String(mafia),
    percent(town.probability, 1),
    bar(town.probability, 20),
    town.fraction.length <= WIDEST_FRACTION ? town.fraction : `(see --players ${players})`,
  ]);
  return columns([["Players", "Mafia", "Town wins", "", "Exactly"], ...rows], 3);
}
