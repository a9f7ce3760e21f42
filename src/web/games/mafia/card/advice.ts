// What the card tells its holder about the present step, which the open screen must not.

import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import { whyNotPick } from "../../../../games/mafia/night/preview.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import type { Objection } from "../../../../games/mafia/refusals.ts";
import { mafiaCard } from "../../../../text/mafia/card/index.ts";
import { eventsOf, since } from "../facts.ts";
import { actOf, moveOf, ownPlayer } from "../moves.ts";
import type { Words } from "../words.ts";

export function adviceOf(
  view: MafiaView,
  words: Words,
  allPartners: readonly Seat[],
  missed: Seat | undefined,
  isOneLap: boolean,
): string[] {
  const text = mafiaCard[words.language];
  const me = ownPlayer(view);
  if (!me?.alive) return [];
  const partners = allPartners.filter((seat) => at(view.players, seat).alive);
  switch (view.phase) {
    case "night":
      return [
        ...(missed === undefined ? [] : [whyMissed(view, words, missed)]),
        ...(isOneLap && missed !== undefined && me.pick === undefined
          ? [text.tonight.pickAgain]
          : ownPick(view, words, me.pick)),
        ...partnersPicks(view, words, partners, me.pick, isOneLap),
      ];
    case "vote":
      if (view.rules.ballot === "open" || me.vote === undefined) return [];
      return [me.vote === null ? text.passed : text.voted(words.who(me.vote))];
    case "showdown":
      return partners
        .filter((seat) => !moveOf(view, "shake", seat))
        .map((seat) => text.noHandshake(words.who(seat)));
    default:
      return [];
  }
}

function whyMissed(view: MafiaView, { language, who }: Words, missed: Seat): string {
  const { refused, refusedOtherwise } = mafiaCard[language].tonight;
  const reasons: Partial<Record<Objection, string | ((name: string) => string)>> = refused;
  const objection = whyNotPick(view, missed);
  const message = (objection && reasons[objection]) || refusedOtherwise;
  return typeof message === "string" ? message : message(who(missed));
}

function ownPick(
  view: MafiaView,
  { language, who, names }: Words,
  pick: Seat | undefined,
): string[] {
  const text = mafiaCard[language].tonight;
  // A pick that has had its answer stands, whatever is tapped afterwards.
  const found = eventsOf(since(view, "night-fell"), "found").at(-1);
  if (found) {
    const hasTappedAgain = eventsOf(since(view, "night-fell"), "picked").length > 1;
    const answer = text.found(who(found.target), names.sides[found.side]);
    return hasTappedAgain ? [answer, text.final] : [answer];
  }
  const act = actOf(view);
  if (!act) return [];
  return [pick === undefined ? text.todo[act] : text.done[act](who(pick))];
}

function partnersPicks(
  view: MafiaView,
  { language, who }: Words,
  partners: readonly Seat[],
  own: Seat | undefined,
  isOneLap: boolean,
): string[] {
  const text = mafiaCard[language].tonight;
  const pickers = (target: Seat | undefined): string[] =>
    partners.filter((seat) => at(view.players, seat).pick === target).map(who);
  const targets = [...new Set(partners.flatMap((seat) => at(view.players, seat).pick ?? []))];
  const lead = targets.length === 1 ? targets[0] : undefined;
  const undecided = pickers(undefined);
  return [
    ...targets.map((target) => text.chose(pickers(target), who(target))),
    ...(undecided.length > 0 ? [text.undecided(undecided)] : []),
    ...(targets.some((target) => target !== own)
      ? [isOneLap ? text.mostPicked : text.disagree]
      : []),
    ...(lead !== undefined && lead !== own && !isOneLap ? [text.follow(who(lead))] : []),
  ];
}
