// One device's season. It outlives the device's rooms, each of which is for one list of players.
import { resolveRules } from "../../../games/rules.ts";
import { refuse } from "../../../rooms/refusals.ts";
import { rowsOf } from "../../../rooms/season.ts";
import { NO_TALLY, seasonFrom, withFinished } from "../../../rooms/tally.ts";
import { type Shared, shared } from "../../ui/shared.ts";
import { type SeasonSource, seasonsStarted } from "../season.ts";
import { countMatches } from "./counting.ts";
import { type KeptSeason, keepSeason, keptSeason, NO_SEASON } from "./kept-season.ts";
import { keptLog } from "./log.ts";

const PAGE = 20;

export const showsStandings: Shared<boolean> = shared(false);

/** The log may hold matches from a release that kept no season. */
function upToDate(): KeptSeason {
  countMatches(keptLog.get());
  return keptSeason();
}

export const deviceSeason: SeasonSource = {
  async season() {
    const { games, earlier, unlisted } = upToDate();
    const listed = seasonFrom(games.reduce(withFinished, NO_TALLY), Date.now());
    return { ...listed, allTime: rowsOf(games, earlier), games: unlisted + games.length };
  },
  async pastGames(before = Number.POSITIVE_INFINITY) {
    return upToDate()
      .games.filter(({ number }) => number < before)
      .slice(-PAGE)
      .reverse()
      .map(({ record, seed: _, ...match }) => ({
        ...match,
        // Resolved again, so that a switch added since then has its default.
        rules: resolveRules(match.rules).rules,
        isGone: record === null,
      }));
  },
  async record(number) {
    const record = upToDate().games.find((match) => match.number === number)?.record;
    if (!record) throw refuse("no-such-game");
    return record;
  },
};

/** Forgets every finished match. One that is in play will be the first of the new season. */
export function startSeason(): void {
  const log = keptLog.get();
  const counted = log ? { code: log.code, entries: log.entries.length } : NO_SEASON.counted;
  keepSeason({ ...NO_SEASON, counted });
  seasonsStarted.set(seasonsStarted.get() + 1);
}
