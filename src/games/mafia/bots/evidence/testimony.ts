// How likely one player's claim and reports are, from the true holder of the role, from one of the
// pack who lies, and from anyone else who bluffs.
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import type { MafiaView } from "../../parts.ts";
import { ROLES } from "../../roles/index.ts";
import type { RoleId, Side } from "../../rules.ts";
import type { History } from "../history.ts";
import type { Knowledge } from "../knowledge.ts";
import { sightOf } from "../traits.ts";
import type { World } from "../worlds.ts";

/** How likely each kind of player is to say a thing. */
interface Odds {
  readonly holder: number;
  readonly mafia: number;
  readonly bluffer: number;
}

const CLAIM: Odds = { holder: 0.5, mafia: 0.12, bluffer: 0.002 };
/** A report with no claim behind it may be only an opinion. */
const BARE_REPORT: Odds = { holder: 0.25, mafia: 0.08, bluffer: 0.01 };
/** Once named as mafia, the true holder is sure to speak, and a liar has nothing to lose. */
const FORCED = { holder: 2, asDetective: 6, asAnother: 2 };
/** How often one who is neither of the town nor of the pack poses as a detective, or as another. */
const OUTSIDER_POSES = { asDetective: 0.4, asAnother: 0.08 };

/** How often the true holder is wrong with no disguise to blame, by how they come to know. */
const MISTAKES = { looks: 0.004, seance: 0.004, hints: 0.12 };

// How likely the true holder is to do each of these.
const KEEP_THE_BADGE_HIDDEN = 0.4;
/** To go back on their word, or report more than there have been nights. */
const OVERREACH = 0.15;
const MOST_SLIPS = 10;

export function testimonyOf(
  seat: Seat,
  power: RoleId,
  view: MafiaView,
  history: History,
  knowledge: Knowledge,
): (world: World) => Odds {
  const story = at(history.stories, seat);
  const sight = sightOf(power);
  const opening = story.role === null ? BARE_REPORT : CLAIM;
  const poses = sight === "looks" ? OUTSIDER_POSES.asDetective : OUTSIDER_POSES.asAnother;
  const bluffs = opening.bluffer + poses * knowledge.outsiders;
  const { hidden, framed } = sight === "looks" ? knowledge.disguises : { hidden: 0, framed: 0 };
  const reports = (sight ? [...story.reports] : []).map(([target, side]) => ({
    target,
    ...oddsOfReport(side, MISTAKES[sight ?? "hints"], hidden, framed),
  }));
  const extra = sight === "hints" ? 0 : Math.max(0, reports.length - history.nights);
  const badge = ROLES[power].mayShow?.(view.rules) ? KEEP_THE_BADGE_HIDDEN : 1;
  const dare = sight === "looks" ? FORCED.asDetective : FORCED.asAnother;
  const lies = opening.mafia * (story.wasForced ? dare : 1);
  const tells = opening.holder * (story.wasForced ? FORCED.holder : 1);
  const credit = badge * OVERREACH ** Math.min(extra + story.retractions, MOST_SLIPS);
  return ({ isMafia }) => {
    let holder = tells;
    let mafia = lies;
    let bluffer = bluffs;
    for (const { target, ifMafia, ifTown } of reports) {
      const odds = isMafia[target] ? ifMafia : ifTown;
      holder *= odds.holder;
      mafia *= odds.mafia;
      bluffer *= odds.bluffer;
    }
    return { holder: holder * credit, mafia, bluffer };
  };
}

/** A report of this side, if its subject is of the pack and if they are not. */
function oddsOfReport(
  side: Side,
  mistakes: number,
  hidden: number,
  framed: number,
): { ifMafia: Odds; ifTown: Odds } {
  if (side === "mafia") {
    return {
      ifMafia: { holder: 2 * (1 - hidden) + mistakes, mafia: 0.2, bluffer: 0.7 },
      ifTown: { holder: 2 * framed + mistakes, mafia: 0.7, bluffer: 0.5 },
    };
  }
  return {
    ifMafia: { holder: hidden + mistakes, mafia: 0.8, bluffer: 0.4 },
    ifTown: { holder: 1 - framed + mistakes, mafia: 0.6, bluffer: 0.5 },
  };
}
