// How likely one player's claim and reports are, from the true holder of the role, from a mafia
// who lies, and from a townsperson who bluffs.
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import type { MafiaView } from "../../parts.ts";
import type { Side } from "../../rules.ts";
import type { History } from "../history.ts";
import type { World } from "../worlds.ts";

export type Power = "detective" | "healer";

/** How likely each kind of player is to say a thing. */
interface Odds {
  readonly holder: number;
  readonly mafia: number;
  readonly bluffer: number;
}

const CLAIM: Odds = { holder: 0.5, mafia: 0.12, bluffer: 0.002 };
/** A report with no claim behind it may be only an opinion. */
const BARE_REPORT: Odds = { holder: 0.25, mafia: 0.08, bluffer: 0.01 };

/** A report, by what it says and then by what is so. */
const REPORT: Readonly<Record<Side, Readonly<Record<Side, Odds>>>> = {
  mafia: {
    mafia: { holder: 2, mafia: 0.2, bluffer: 0.7 },
    town: { holder: 0.004, mafia: 0.7, bluffer: 0.5 },
  },
  town: {
    mafia: { holder: 0.004, mafia: 0.8, bluffer: 0.4 },
    town: { holder: 1, mafia: 0.6, bluffer: 0.5 },
  },
};

// How likely the true holder is to do each of these.
const KEEP_THE_BADGE_HIDDEN = 0.4;
/** To go back on their word, or report more than there have been nights. */
const OVERREACH = 0.15;
const MOST_SLIPS = 10;

export function testimonyOf(
  seat: Seat,
  power: Power,
  view: MafiaView,
  history: History,
): (world: World) => Odds {
  const story = at(history.stories, seat);
  const opening = story.role === null ? BARE_REPORT : CLAIM;
  const reports = (power === "detective" ? [...story.reports] : []).map(([target, side]) => ({
    target,
    ifMafia: REPORT[side].mafia,
    ifTown: REPORT[side].town,
  }));
  const slips = Math.max(0, reports.length - history.nights) + story.retractions;
  const badge = power === "detective" && view.rules.badge ? KEEP_THE_BADGE_HIDDEN : 1;
  const credit = badge * OVERREACH ** Math.min(slips, MOST_SLIPS);
  return ({ isMafia }) => {
    let { holder, mafia, bluffer } = opening;
    for (const { target, ifMafia, ifTown } of reports) {
      const odds = isMafia[target] ? ifMafia : ifTown;
      holder *= odds.holder;
      mafia *= odds.mafia;
      bluffer *= odds.bluffer;
    }
    return { holder: holder * credit, mafia, bluffer };
  };
}
