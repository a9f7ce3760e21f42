// How the mafia vote. A town that scatters its votes can simply be outvoted. One that votes
// together is reading past votes, and then the mafia must vote as an innocent would.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import { choicesIn, softened } from "./evidence/choices.ts";
import { reportersOf } from "./history.ts";
import type { Mind } from "./mind.ts";
import { backersOf, isLastChance } from "./stakes.ts";
import { type Appeal, townAppeal } from "./town-votes.ts";

/** How much guiltier than anyone else a partner must look to be given up. */
const LOYALTY = 0.3;
const LOYALTY_WITH_THE_WIN_IN_SIGHT = 0.6;
/** The log odds that the town votes together, past which the mafia take cover. */
const WATCHFUL = 2.5;

export function mafiaAppeal(mind: Mind): Appeal {
  if (isWatched(mind)) return underCover(mind);
  return mind.view.phase === "nominate" && mind.view.rules.nominations === "up-to-three"
    ? crowdingOut(mind)
    : asABloc(mind);
}

function isWatched(mind: Mind): boolean {
  const { view, history } = mind;
  const isAccused = (seat: Seat): boolean =>
    mind.isOurs(seat) && reportersOf(history, seat, "mafia").some((other) => !mind.isOurs(other));
  if (history.living.some(isAccused)) return true;
  const polls = [...history.polls, history.accusations, ...(history.open ? [history.open] : [])];
  let logOdds = 0;
  for (const choice of choicesIn(polls, view.players.length)) {
    if (mind.isOurs(choice.seat)) continue;
    logOdds += Math.log(softened(at(choice.usual, choice.target) * choice.options, choice));
  }
  return logOdds > WATCHFUL;
}

/** As a townsperson in this seat would, down to sacrificing a partner who will hang anyway. */
function underCover(mind: Mind): Appeal {
  const innocent = townAppeal(mind);
  // C23: in love with an outsider, it wins only by outliving its own partners.
  if (mind.lover !== undefined && !mind.isOurs(mind.lover)) return innocent;
  const loyalty = isLastChance(mind) ? LOYALTY_WITH_THE_WIN_IN_SIGHT : LOYALTY;
  return (seat) => innocent(seat) - (mind.isOurs(seat) ? loyalty : 0);
}

/** Whichever of the town is likeliest to end the ballot ahead. The scores are in votes. */
function asABloc(mind: Mind): Appeal {
  const { players, rules, phase, round } = mind.view;
  return (seat) => {
    if (mind.isOurs(seat)) return -1;
    const backers = backersOf(mind, seat);
    // Partners cannot see each other's hidden votes, so among equals they need a habit in common.
    if (phase !== "nominate" && rules.ballot !== "open") {
      const crowd =
        backers.length + Number(mind.history.accusations.choices.get(mind.you) === seat);
      return crowd + ((seat + 7 * round) % players.length) / players.length;
    }
    // Nobody votes for themself, so whoever has yet to vote has one voter fewer to fear.
    const exposure = at(players, seat).voted ? 0.5 : 0;
    const partners = backers.filter(mind.isOurs).length;
    return backers.length + exposure + 0.1 * partners + plausibility(mind, seat);
  };
}

/** M10: the three most backed stand, so backing the weakest of three townspeople keeps ours out. */
function crowdingOut(mind: Mind): Appeal {
  const backing = (seat: Seat): number => backersOf(mind, seat).length;
  const town = [...new Set(mind.history.open?.choices.values())].filter(
    (seat) => !mind.isOurs(seat),
  );
  const third = town.sort((a, b) => backing(b) - backing(a))[2];
  return (seat) => {
    if (mind.isOurs(seat)) return -1;
    if (seat === third) return 2;
    return backing(seat) > 0 ? 0 : 1 + plausibility(mind, seat);
  };
}

/** Among equals, the one whom an innocent might suspect. */
function plausibility(mind: Mind, seat: Seat): number {
  return 0.2 * mind.suspicion(seat) + 0.002 * mind.leaning(seat);
}
