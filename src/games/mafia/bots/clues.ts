// What each power has told its holder, as odds on who is of the pack and who holds which card.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { DatedClue, Finding } from "../events.ts";
import type { MafiaView } from "../parts.ts";
import { hasEffect, inPack, ROLES } from "../roles/index.ts";
import { PLAIN_ROLE, type RoleId, rolesIn } from "../rules.ts";
import type { History } from "./history.ts";
import { type Knowledge, knowledgeFrom } from "./knowledge.ts";
import type { SeenNight } from "./seen-nights.ts";
import { goesOut, killsAlone, mayFoilAnAttack, sightOf } from "./traits.ts";

// How much likelier each of these is of one of the pack than of anyone else.
const ATTACKED_BY_THE_PACK = 0.02;
const PATIENT_ON_A_QUIET_NIGHT = 0.4;
const WENT_TO_THE_VICTIM = 10;
const WENT_ELSEWHERE = 0.6;
const IS_A_FELLOW = 0.01;

/** How much likelier to be proof against the pack is someone who has outlived its attack. */
const OUTLIVED_AN_ATTACK = { withHelpAbout: 5, unaided: 1000 };

/** All that this viewer knows. */
export function ownKnowledge(
  view: MafiaView,
  history: History,
  seenNights: readonly SeenNight[],
  you: Seat,
): Knowledge {
  const own = at(view.players, you).role ?? PLAIN_ROLE;
  const isLookedAt = (seat: Seat): boolean => view.findings.some(({ target }) => target === seat);
  // A look shows only what someone seems. A partner's card is known for what it is.
  const knowledge = knowledgeFrom(view, history, (seat) =>
    inPack(own) ? inPack(at(view.players, seat).role) : !isLookedAt(seat),
  );
  const { pack } = knowledge;
  if (inPack(own)) for (const seat of pack.keys()) pack[seat] ??= false;
  noteClues(knowledge, view, seenNights, own);
  return knowledge;
}

function noteClues(
  knowledge: Knowledge,
  view: MafiaView,
  seenNights: readonly SeenNight[],
  own: RoleId,
): void {
  // Only the latest look at a player counts, since a second shows the same disguise.
  const findings = new Map(view.findings.map((finding) => [finding.target, finding]));
  for (const finding of findings.values()) noteFinding(knowledge, view, finding, own);
  for (const clue of view.clues) {
    noteClue(
      knowledge,
      view,
      clue,
      seenNights.find(({ round }) => round === clue.round),
    );
  }
  for (const night of seenNights) noteNight(knowledge, view, night, own);
  if (ROLES[own].fellowship) {
    knowledge.roles.forEach((role, seat) => {
      if (role === own) scale(knowledge, seat, IS_A_FELLOW);
    });
  }
}

function scale({ odds }: Knowledge, seat: Seat, factor: number): void {
  odds[seat] = at(odds, seat) * factor;
}

/** C9 */
function noteFinding(
  knowledge: Knowledge,
  { deck, players }: MafiaView,
  { target, side, role }: Finding,
  own: RoleId,
): void {
  const { pack, roles, tells, disguises } = knowledge;
  if (pack[target] !== undefined && roles[target] !== undefined) return;
  const seemsOfPack = role ? inPack(role) : side === "mafia";
  // The dead wear no disguise.
  const { hidden, framed } = sightOf(own) === "seance" ? { hidden: 0, framed: 0 } : disguises;
  const [ifPack, ifNot] = seemsOfPack ? [1 - hidden, framed] : [hidden, 1 - framed];
  if (ifPack === 0 || ifNot === 0) pack[target] ??= seemsOfPack && ifNot === 0;
  else scale(knowledge, target, ifPack / ifNot);
  if (sightOf(own) === "seance") return;

  const fits = (card: RoleId): boolean => {
    const { seems = card, diesIfInvestigated } = ROLES[card];
    if (diesIfInvestigated && at(players, target).alive) return false;
    return role ? seems === role : inPack(seems) === seemsOfPack;
  };
  at(tells, target).push((card) => Number(fits(card)));
  const [card, ...others] = rolesIn(deck).filter(fits);
  if (role && others.length === 0 && pack[target] === inPack(card)) roles[target] = card;
}

function noteClue(
  knowledge: Knowledge,
  { deck }: MafiaView,
  clue: DatedClue,
  night: SeenNight | undefined,
): void {
  const { roles, tells } = knowledge;
  const died = (seat: Seat): boolean => night?.dead?.includes(seat) ?? false;
  const noteVisitor = (seat: Seat, isFatal: boolean, share: number): void => {
    const guilt = 1 + (WENT_TO_THE_VICTIM - 1) * share;
    scale(knowledge, seat, isFatal ? guilt : WENT_ELSEWHERE);
    at(tells, seat).push((role) => (isFatal && killsAlone(role) ? guilt : Number(goesOut(role))));
  };
  switch (clue.type) {
    case "probed": {
      const looker = rolesIn(deck).find((role) => hasEffect(role, "investigate"));
      if (clue.detective) roles[clue.target] ??= looker;
      else at(tells, clue.target).push((role) => Number(role !== looker));
      break;
    }
    case "tracked":
      if (clue.visited.length > 0) noteVisitor(clue.target, clue.visited.some(died), 1);
      else scale(knowledge, clue.target, WENT_ELSEWHERE);
      break;
    case "watched":
      for (const seat of clue.visitors) {
        noteVisitor(seat, died(clue.target), 1 / clue.visitors.length);
      }
      break;
    case "foiled":
      break;
  }
}

/** What it can tell from whom the pack attacked, or from whom it healed, and who then died. */
function noteNight(knowledge: Knowledge, view: MafiaView, night: SeenNight, own: RoleId): void {
  const { victim, patient, dead } = night;
  if (victim !== null && !inPack(own)) scale(knowledge, victim, ATTACKED_BY_THE_PACK);
  if (dead === null) return;
  const { deck, rules } = view;
  const foils = rolesIn(deck).filter(mayFoilAnAttack);
  if (victim !== null && inPack(own) && !dead.includes(victim)) {
    const isProof = (role: RoleId): boolean => ROLES[role].whenAttacked !== undefined;
    const odds = OUTLIVED_AN_ATTACK[foils.every(isProof) ? "unaided" : "withHelpAbout"];
    at(knowledge.tells, victim).push((role) => (isProof(role) ? odds : 1));
  }
  if (patient !== null && dead.length === 0) {
    const isOwnWork = foils.length === 1 && deck[own] === 1 && rules.prey === "town";
    scale(knowledge, patient, isOwnWork ? ATTACKED_BY_THE_PACK : PATIENT_ON_A_QUIET_NIGHT);
  }
}
