// What the card tells its holder about the present step, which the open screen must not.

import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import { whyNotPick } from "../../../../games/mafia/night/preview.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { ROLES } from "../../../../games/mafia/roles/index.ts";
import { rolesIn } from "../../../../games/mafia/rules.ts";
import { entryOf, say } from "../../../../text/message.ts";
import { mafiaText } from "../../../../text/messages/mafia.ts";
import { eventsOf, since } from "../facts.ts";
import { actOf, moveOf, ownPlayer } from "../moves.ts";
import type { Words } from "../words.ts";
import type { Nudge } from "./HeldCard.tsx";

export function adviceOf(
  view: MafiaView,
  words: Words,
  allPartners: readonly Seat[],
  missed: Seat | undefined,
  isOneLap: boolean,
): string[] {
  const text = mafiaText[words.language].card;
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
      return [me.vote === null ? text.passed : text.voted({ name: words.who(me.vote) })];
    case "showdown":
      return partners
        .filter((seat) => !moveOf(view, "shake", seat))
        .map((seat) => text.noHandshake({ name: words.who(seat) }));
    default:
      return [];
  }
}

function whyMissed(view: MafiaView, { language, who }: Words, missed: Seat): string {
  const { refused, refusedOtherwise } = mafiaText[language].card.tonight;
  const objection = whyNotPick(view, missed);
  const message = entryOf(refused, objection ?? "") ?? refusedOtherwise;
  return say(message, { name: who(missed), isSelf: missed === view.you });
}

function ownPick(
  view: MafiaView,
  { language, who, names }: Words,
  pick: Seat | undefined,
): string[] {
  const text = mafiaText[language].card.tonight;
  // A pick that has had its answer stands, whatever is tapped afterwards.
  const found = eventsOf(since(view, "night-fell"), "found").at(-1);
  if (found) {
    const hasTappedAgain = eventsOf(since(view, "night-fell"), "picked").length > 1;
    const answer = text.found({ name: who(found.target), side: names.sides[found.side] });
    return hasTappedAgain ? [answer, text.final] : [answer];
  }
  const act = actOf(view);
  if (!act) return [];
  return [pick === undefined ? text.todo[act] : text.done[act]({ name: who(pick) })];
}

function partnersPicks(
  view: MafiaView,
  { language, who, all }: Words,
  partners: readonly Seat[],
  own: Seat | undefined,
  isOneLap: boolean,
): string[] {
  const text = mafiaText[language].card.tonight;
  const pickers = (target: Seat | undefined): Seat[] =>
    partners.filter((seat) => at(view.players, seat).pick === target);
  const targets = [...new Set(partners.flatMap((seat) => at(view.players, seat).pick ?? []))];
  const lead = targets.length === 1 ? targets[0] : undefined;
  const undecided = pickers(undefined);
  return [
    ...targets.map((target) => text.chose({ pickers: all(pickers(target)), name: who(target) })),
    ...(undecided.length > 0 ? [text.undecided({ names: all(undecided) })] : []),
    ...(targets.some((target) => target !== own)
      ? [isOneLap ? text.mostPicked : text.disagree]
      : []),
    ...(lead !== undefined && lead !== own && !isOneLap ? [text.follow({ name: who(lead) })] : []),
  ];
}

/** When a living player's card asks to be held. It asks every role alike, so nobody stands out. */
export function nudgeOf(view: MafiaView, { language }: Words, taps: number): Nudge | undefined {
  const { phase, step } = view;
  const text = mafiaText[language].card.calls;
  if (phase === "night" && taps > 0) return { id: `${step} ${taps}`, label: text.tapped };
  // A tap that brings an answer may be the one that ends the night, with the answer still unread.
  const isMorning =
    (phase === "discuss" || phase === "showdown") && eventsOf(view.events, "night-fell").length > 0;
  const hasAnswers = rolesIn(view.deck).some((role) => ROLES[role].powers.some((it) => it.learns));
  return isMorning && hasAnswers ? { id: step, label: text.morning } : undefined;
}
