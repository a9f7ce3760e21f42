// What the learner has been told in secret, what it means, and when to tell the table.

import { leadersOf, totalsOf } from "../../../../games/mafia/day/count.ts";
import type { Clue, Finding } from "../../../../games/mafia/events.ts";
import { eventsOf } from "../../../../games/mafia/reading.ts";
import { ROLES } from "../../../../games/mafia/roles/index.ts";
import { rolesIn } from "../../../../games/mafia/rules.ts";
import { joined } from "../../../../text/join.ts";
import { ownPlayer } from "../moves.ts";
import type { Learner } from "./learner.ts";
import { impostor } from "./table.ts";

/** The most pressing of the learner's own secrets. */
export function ownNews(learner: Learner): string | undefined {
  return (
    guiltyFinding(learner) ??
    newRole(learner) ??
    freshFinding(learner) ??
    freshClue(learner) ??
    love(learner)
  );
}

function isTold({ view, seat }: Learner, { target }: Finding): boolean {
  return eventsOf(view.events, "reported").some((it) => it.seat === seat && it.target === target);
}

/** A living player whom the learner has found guilty. */
export function guiltyFinding(learner: Learner): string | undefined {
  const { view, aim, words, text, tell, isAlive } = learner;
  const found = view.findings.findLast(
    ({ target, side }) => side === "mafia" && isAlive(target) && !view.players[target]?.lover,
  );
  if (!found || aim !== "town") return undefined;
  const name = words.who(found.target);
  const isUntold = !isTold(learner, found) && view.talkLeft > 0;
  const mayBeWrong = rolesIn(view.deck).some(
    (role) => ROLES[role].side === "town" && ROLES[role].seems,
  );
  return joined(words.language, "sentences", [
    tell(isUntold ? text.found.guilty : text.found.press, { name }),
    mayBeWrong && tell(text.found.mayBeWrong),
  ]);
}

/** A player whom the learner has cleared in secret, and who has the most votes. */
export function clearedInDanger(learner: Learner): string | undefined {
  const { view, aim, words, text, tell } = learner;
  const hands = view.players.flatMap(({ vote }) => vote ?? []);
  const leaders = leadersOf(totalsOf(hands, hands));
  const found = view.findings.find(
    (each) => each.side === "town" && leaders.includes(each.target) && !isTold(learner, each),
  );
  if (!found || aim !== "town" || view.talkLeft === 0) return undefined;
  return tell(text.found.inDanger, { name: words.who(found.target) });
}

function newRole({ seat, aim, today, text, tell }: Learner): string | undefined {
  if (!eventsOf(today, "became").some((change) => change.seat === seat)) return undefined;
  return tell(aim === "pack" ? text.became.pack : text.became.other);
}

function freshFinding(learner: Learner): string | undefined {
  const { view, aim, today, words, text, tell, isAlive } = learner;
  const found = eventsOf(today, "found").at(-1);
  if (!found || aim !== "town" || isTold(learner, found)) return undefined;
  const name = words.who(found.target);
  const isGuilty = found.side === "mafia";
  if (ROLES[learner.role].hearsTheLynched) return tell(text.found.lynched, { name, isGuilty });
  if (!isAlive(found.target) || isGuilty) return undefined;
  const isKnown = eventsOf(view.events, "reported").some(
    ({ seat, target }) => seat === view.you && target !== seat,
  );
  if (isKnown && view.talkLeft > 0) return tell(text.found.known, { name });
  // With a liar to unmask, it is no time to weigh staying hidden.
  if (impostor(learner)) return undefined;
  const cleared = view.findings.filter(({ target, side }) => side === "town" && isAlive(target));
  const isWorthTelling = cleared.length > 1 && view.talkLeft > 0;
  return tell(isWorthTelling ? text.found.several : text.found.innocent, { name });
}

function freshClue(learner: Learner): string | undefined {
  const clue = learner.view.clues.at(-1);
  const isFresh = clue && learner.today.some(({ type }) => type === clue.type);
  return isFresh ? meaningOf(learner, clue) : undefined;
}

function meaningOf({ today, words, text, tell }: Learner, clue: Clue): string {
  if (clue.type === "foiled") return tell(text.clues.foiled);
  const name = words.who(clue.target);
  if (clue.type === "probed") return tell(text.clues.probed, { name, checks: clue.detective });
  const killed = eventsOf(today, "killed").map(({ seat }) => seat);
  const isTracked = clue.type === "tracked";
  const seen = isTracked ? clue.visited : clue.visitors;
  const lines = text.clues[clue.type];
  if (seen.length === 0) return tell(lines.nobody, { name });
  const isDeadly = (isTracked ? seen : [clue.target]).some((seat) => killed.includes(seat));
  return tell(isDeadly ? lines.deadly : lines.harmless, { name, others: words.all(seen) });
}

/** Said on the day after the lovers were linked, and not again. */
function love({ view, seat, today, words, text, tell, isAlive }: Learner): string | undefined {
  const lover = eventsOf(today, "linked")[0]?.seats.find((other) => other !== seat);
  if (lover === undefined || !ownPlayer(view)?.lover || !isAlive(lover)) return undefined;
  return tell(text.lover, { name: words.who(lover) });
}
