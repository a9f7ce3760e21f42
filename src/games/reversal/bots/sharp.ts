// How much a sharp bot likes each move. Only the order of the numbers matters.

import type { Dice } from "../../../engine/dice.ts";
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import { type Card, categoryOf, isClosed, isOrdinary } from "../cards.ts";
import type { Play, ReversalView, SeatMove } from "../types.ts";
import { type Outlook, outlookOf } from "./outlook.ts";

const WINS = 1000;
const LOSES = -1000;
/** Worse than any play but one that loses. */
const LAST_RESORT = -500;

export function worthOfMove(outlook: Outlook, move: SeatMove): number {
  switch (move.type) {
    case "play":
      return worthOfPlay(outlook, move);
    case "self-destruct":
      return LAST_RESORT;
    case "decline":
      return 0;
    case "pick":
      return worthOfCursing(outlook, move.card);
  }
}

function worthOfPlay(outlook: Outlook, play: Play): number {
  const { card, target = outlook.seat } = play;
  if (outlook.missing.includes(card)) return worthOfTruth(outlook, card);
  // Ordinary cards go first, while they still can: a special is playable to the end.
  if (isOrdinary(card)) return worthOfShedding(outlook, card);
  switch (card) {
    case "curse":
      return worthOfCurse(outlook, target);
    case "exchange":
      return worthOfExchange(outlook, target, play.give);
    case "designate":
      return worthOfDesignate(outlook, target);
    case "black":
      return worthOfTake(outlook, play.take);
    case "red":
      return play.call ? worthOfCall(outlook, play.call) : 0;
    case "pass":
    case "reverse":
      return 20;
  }
}

/** An opposer's cards are safe for as long as they hold back the truth of that category. */
function worthOfShedding(outlook: Outlook, card: Card): number {
  const truth = outlook.missing.find((other) => categoryOf(other) === categoryOf(card));
  const isSafe = !outlook.supports && truth !== undefined && outlook.view.hand.includes(truth);
  return (isSafe ? 45 : 50) + keptWith(outlook, card);
}

/** Both camps pile curses on one opponent, but a supporter risks locking a truth away. */
function worthOfCurse(outlook: Outlook, target: Seat): number {
  if (target === outlook.partner) return -100;
  return (outlook.supports ? 12 : 70) + cursedOf(outlook, target).length;
}

/** A supporter first sheds the cards that a truth would kill. An opposer holds truths back. */
function worthOfTruth(outlook: Outlook, card: Card): number {
  const { supports, table } = outlook;
  if (card === table.fourth) return supports ? WINS : LOSES;
  if (!supports) return -50 - keptWith(outlook, card);
  return keptWith(outlook, card) > 0 ? 30 : 60;
}

function worthOfExchange(outlook: Outlook, target: Seat, give: Card | undefined): number {
  const { missing, supports, partner, holders, table } = outlook;
  if (!give) return 10;
  const toPartner = target === partner;
  if (missing.includes(give)) return toPartner ? -20 : -200;
  if (give === "red" || give === "black") return toPartner ? -10 : -150;
  if (toPartner) return -5;
  const fishing = supports && missing.some((truth) => holders.get(truth) === target) ? 8 : 0;
  const weak = cursedOf(outlook, target).length;
  if (isClosed(give, table.zone)) return 65 + fishing + weak;
  return (isOrdinary(give) ? 15 : 5) + fishing;
}

/** An extra turn costs an opponent a card, and may be the turn that they cannot take. */
function worthOfDesignate(outlook: Outlook, target: Seat): number {
  const { partner, supports, holders, table } = outlook;
  const holdsFourth = table.fourth !== null && holders.get(table.fourth) === target;
  if (target === partner) return supports && holdsFourth ? WINS - 1 : -10;
  if (!supports && holdsFourth) return LAST_RESORT + 1;
  return (supports ? 25 : 8) + cursedOf(outlook, target).length;
}

function worthOfTake(outlook: Outlook, take: Card | undefined): number {
  const { supports, missing, table, view } = outlook;
  if (!take) return -30;
  if (table.zone.includes(take)) {
    if (supports) return -100;
    // Opening the category in which it holds most dead cards brings them back to life.
    const revived = view.hand.filter((card) => categoryOf(card) === categoryOf(take)).length;
    return (table.fourth && !isHeldBack(outlook, table.fourth) ? 100 : -15) + revived;
  }
  if (missing.includes(take)) return supports ? 200 : 110;
  if (take === "red") return supports ? 90 : -20;
  if (isOrdinary(take)) return -60;
  return take === "curse" ? -18 : -25;
}

/** Supporters keep the red for the fourth truth. Opposers use it to draw a sting. */
function worthOfCall(outlook: Outlook, call: Card): number {
  const { supports, missing, table, view, holders, partner } = outlook;
  const inReach = isInReach(outlook, call);
  if (missing.includes(call)) {
    if (!inReach) return -45;
    if (call === table.fourth) return supports ? WINS : LOSES;
    if (!supports) return -300;
    // With the last truth in hand, the last but one is as good as the fourth.
    const holdsRest = missing.every((card) => card === call || view.hand.includes(card));
    const nowOrNever = view.rules.red === "empty-zone";
    return holdsRest || nowOrNever ? 80 : 1;
  }
  // An opposer who keeps the red keeps it from the supporters.
  if (holders.get(call) === partner && partner !== undefined) return -44;
  return isOrdinary(call) && !inReach ? -12 : -35;
}

function worthOfCursing({ table, missing, supports }: Outlook, card: Card): number {
  if (missing.includes(card)) return supports ? -10 : 10;
  if (card === "red" || card === "black") return 5;
  if (isClosed(card, table.zone)) return 0;
  return isOrdinary(card) ? 1 : 2;
}

/** Whether a truth is in this camp's hands, or under a curse. */
function isHeldBack(outlook: Outlook, truth: Card): boolean {
  const { view, holders, partner } = outlook;
  const withPartner = partner !== undefined && holders.get(truth) === partner;
  return withPartner || view.hand.includes(truth) || isCursed(outlook, truth);
}

function isCursed(outlook: Outlook, card: Card): boolean {
  return outlook.table.seats.some((seat) => cursedOf(outlook, seat).includes(card));
}

/** Whether a call could find a card: it is not in this hand, the discard or under a curse. */
function isInReach(outlook: Outlook, card: Card): boolean {
  const { view, table } = outlook;
  return !isCursed(outlook, card) && !view.hand.includes(card) && !table.discard.includes(card);
}

/** How many other cards in the hand share a card's category. */
function keptWith({ view }: Outlook, card: Card): number {
  return view.hand.filter((held) => held !== card && categoryOf(held) === categoryOf(card)).length;
}

function cursedOf({ view }: Outlook, seat: Seat): readonly Card[] {
  return at(view.players, seat).cursed;
}

/** Weighs every legal move and makes the best, drawing lots between equals. */
export function sharpMove(view: ReversalView, dice: Dice): SeatMove | null {
  const moves = view.moves.filter((move) => move.type !== "advance" && move.type !== "remove");
  if (view.you === null || moves.length === 0) return null;
  const outlook: Outlook = outlookOf(view, view.you);
  const worths = moves.map((move) => worthOfMove(outlook, move));
  const best = Math.max(...worths);
  const equals = moves.filter((_, index) => worths[index] === best);
  return equals.length === 1 ? at(equals, 0) : dice(`move/${view.step}`).pick(equals);
}
