// How to read what the whole table has seen: accusations, claims and deaths.

import type { Seat } from "../../../../engine/game.ts";
import { standingAfter } from "../../../../games/mafia/choices.ts";
import { namesVoters } from "../../../../games/mafia/day/count.ts";
import type { EventOf } from "../../../../games/mafia/events.ts";
import { isPeaceful } from "../../../../games/mafia/night/plan.ts";
import { eventsOf, since } from "../../../../games/mafia/reading.ts";
import { canWitness, inPack, powersOf, ROLES } from "../../../../games/mafia/roles/index.ts";
import { PLAIN_ROLE, rolesIn } from "../../../../games/mafia/rules.ts";
import { unansweredOf } from "../parts/remarks.ts";
import { checks, type Learner } from "./learner.ts";

const ANSWERS: readonly string[] = ["reported", "accused", "showed"];

/** A charge against the learner that they have not yet answered. */
export function danger(learner: Learner): string | undefined {
  const { view, seat, role, aim, today, words, text, tell } = learner;
  if (view.talkLeft + view.accusationsLeft === 0) return undefined;
  // A claim alone is half an answer: the advice stays until the learner has named someone.
  const answered = today.findLastIndex(
    (event) => ANSWERS.includes(event.type) && "seat" in event && event.seat === seat,
  );
  const report = eventsOf(today.slice(answered + 1), "reported").find(
    ({ target, side }) => target === seat && side !== "town",
  );
  if (report && aim !== "gallows") {
    const isMistaken = inPack(ROLES[role].seems) ? "mistaken" : "town";
    const line = text.reported[aim === "town" ? isMistaken : aim === "pack" ? aim : "other"];
    return tell(line, { name: words.who(report.seat) });
  }
  // The same charges that the screen offers an answer to.
  const [accuser] = unansweredOf(view);
  return accuser === undefined ? undefined : tell(text.accused[aim], { name: words.who(accuser) });
}

/** What the others' claims and reports show. */
export function hearsay(learner: Learner): string | undefined {
  return quarrel(learner) ?? claim(learner);
}

/** Two stories that cannot both be true, and so the thing to vote on. */
export function quarrel(learner: Learner): string | undefined {
  return impostor(learner) ?? rivals(learner) ?? charge(learner);
}

/** Each living player's latest claim. */
function claimsOf({ view, seat, isAlive }: Learner): EventOf<"claimed">[] {
  const latest = new Map(eventsOf(view.events, "claimed").map((made) => [made.seat, made]));
  return [...latest.values()].filter((made) => made.seat !== seat && isAlive(made.seat));
}

/** Someone who lays claim to the learner's card, of which the deck has one. */
export function impostor(learner: Learner): string | undefined {
  const { view, role, aim, words, text, tell } = learner;
  if (aim !== "town" || view.deck[role] !== 1 || view.changes.length > 0) return undefined;
  const liar = claimsOf(learner).find((made) => made.role === role) ?? falseCheck(learner);
  return liar && tell(text.claims.impostor, { name: words.who(liar.seat) });
}

/** One who reports a guilty check, and names no card, claims the card that checks. */
function falseCheck(learner: Learner): EventOf<"reported"> | undefined {
  const { view, seat, role, isAlive } = learner;
  // A tracker or a lookout may have honest grounds, and not have claimed yet.
  const hasWitness = rolesIn(view.deck).some(canWitness);
  if (!checks(role) || hasWitness) return undefined;
  const claimants = claimsOf(learner).map((made) => made.seat);
  return eventsOf(view.events, "reported").find(
    (made) =>
      made.side === "mafia" &&
      ![seat, ...claimants].includes(made.seat) &&
      [made.seat, made.target].every(isAlive),
  );
}

function rivals(learner: Learner): string | undefined {
  const { view, aim, words, text, tell } = learner;
  const claims = claimsOf(learner).filter((made) => view.deck[made.role] === 1);
  for (const made of claims) {
    const alike = claims.filter((other) => other.role === made.role).map(({ seat }) => seat);
    if (alike.length < 2) continue;
    const partner = alike.find((seat) => inPack(view.players[seat]?.role));
    if (aim === "pack" && partner !== undefined) {
      return tell(text.claims.partner, { name: words.who(partner) });
    }
    return tell(text.claims.rivals, { names: words.all(alike), role: words.names[made.role].one });
  }
  return undefined;
}

function charge(learner: Learner): string | undefined {
  const { view, seat, aim, today, words, text, tell, isAlive } = learner;
  const report = eventsOf(today, "reported").findLast(
    (made) =>
      made.side === "mafia" && isAlive(made.target) && ![made.seat, made.target].includes(seat),
  );
  if (!report) return undefined;
  const values = { name: words.who(report.seat), other: words.who(report.target) };
  const isPartner = (other: Seat): boolean => inPack(view.players[other]?.role);
  if (aim !== "pack") return tell(text.charge.other, values);
  if (isPartner(report.target)) return tell(text.charge.partner, values);
  return tell(isPartner(report.seat) ? text.charge.bluff : text.charge.stranger, values);
}

function claim(learner: Learner): string | undefined {
  const { view, aim, today, words, text, tell } = learner;
  const own = eventsOf(view.events, "claimed").findLast(({ seat }) => seat === view.you);
  const made = claimsOf(learner).findLast(
    (each) =>
      ![PLAIN_ROLE, own?.role].includes(each.role) &&
      today.includes(each) &&
      !inPack(view.players[each.seat]?.role),
  );
  if (!made) return undefined;
  const values = { name: words.who(made.seat), role: words.names[made.role].one };
  return tell(aim === "pack" ? text.claims.target : text.claims.lone, values);
}

/** What last night's death shows, or the lack of one, or else yesterday's card. */
export function lastDeath(learner: Learner): string | undefined {
  return quietNight(learner) ?? lynching(learner) ?? killing(learner);
}

function quietNight(learner: Learner): string | undefined {
  const { view, seat, role, aim, today, words, text, tell } = learner;
  const [quiet] = eventsOf(today, "quiet-night");
  if (!quiet || isPeaceful({ rules: view.rules, round: quiet.round })) return undefined;
  if (aim === "pack") return tell(text.quiet.pack);
  const pick = eventsOf(today, "picked").findLast(
    (made) => made.seat === seat && made.act !== "suspect",
  );
  const effect = powersOf(role).find(({ act }) => act === pick?.act)?.effect;
  const target = pick?.target ?? seat;
  const hasHelped = (effect === "heal" || effect === "save") && target !== seat;
  return hasHelped ? tell(text.quiet.saved, { name: words.who(target) }) : tell(text.quiet.other);
}

function lynching({ view, aim, words, text, tell }: Learner): string | undefined {
  const last = view.events.findLast(({ type }) => ["lynched", "spared", "pardoned"].includes(type));
  if (last?.type !== "lynched" || !last.role || !namesVoters(view.rules)) return undefined;
  const name = words.who(last.seat);
  if (!inPack(last.role)) return aim === "town" ? tell(text.lynched.innocent, { name }) : undefined;
  return tell(aim === "pack" ? text.lynched.partner : text.lynched.guilty, { name });
}

function killing(learner: Learner): string | undefined {
  const { view, seat, aim, today, words, text, tell, isAlive } = learner;
  const [death] = eventsOf(today, "killed");
  if (!death) return undefined;
  const name = words.who(death.seat);
  if (aim === "pack") return tell(text.killed.pack, { name });
  const votes = standingAfter(since(view, "ballot-opened"), "voted");
  const foe = votes.find((vote) => vote.seat === death.seat)?.target ?? seat;
  return foe !== seat && isAlive(foe)
    ? tell(text.killed.grudge, { name, other: words.who(foe) })
    : tell(text.killed.other, { name });
}
