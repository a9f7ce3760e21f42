// What the odds say, for the strip in the lobby and for the sheet.

import { estimate } from "../../games/interval.ts";
import type { Language } from "../../text/language.ts";
import { namesOf } from "../../text/mafia/names.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { percent } from "../../text/percent.ts";
import type { OddsState } from "./useOdds.ts";

export function headingOf(language: Language, { rules }: OddsState, players: number): string {
  const { odds } = rulesText[language];
  const side = rules.game === "mafia" ? namesOf(language, rules).sides.town : odds.supporting;
  return odds.wins({ side, players });
}

type Figure = Readonly<Record<"label" | "value" | "means", string>>;

/** Both figures, or for a game with no blind odds, the bots' alone. */
export function figuresOf(language: Language, { rules, answer }: OddsState): Figure[] {
  const { odds } = rulesText[language];
  const { games = 0, wins = 0 } = answer?.bots ?? {};
  const { share, low, high } = estimate(wins, games);
  const bots = {
    label: odds.bots,
    value: games > 0 ? percent(share) : "…",
    means:
      games > 0 ? odds.botsMeans({ games, low: percent(low), high: percent(high) }) : odds.working,
  };
  if (rules.game !== "mafia") return [bots];
  const value = answer?.blind ? percent(answer.blind.probability) : "…";
  return [{ label: odds.blind, value, means: odds.blindMeans }, bots];
}
