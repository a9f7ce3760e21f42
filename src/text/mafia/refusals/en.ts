import type { MafiaReason } from "../../../games/mafia/refusals.ts";
import type { Phase } from "../../../games/mafia/rules.ts";
import type { Wording } from "../../language.ts";

const DURING: Readonly<Record<Phase, string>> = {
  deal: "during the deal",
  night: "at night",
  discuss: "during the discussion",
  nominate: "during nominations",
  defence: "during the defence",
  vote: "during the ballot",
  showdown: "in the showdown",
  over: "once the game is over",
};

export const deckList = (deck: Readonly<Record<string, number>>): string =>
  Object.entries(deck)
    .map(([role, count]) => `${count} ${role}`)
    .join(", ");

export const en: Wording<MafiaReason> = {
  "too-few-players": ({ players, least }) =>
    `These rules need at least ${least} players, not ${players}.`,
  "too-many-players": ({ players, most }) => `At most ${most} can play, not ${players}.`,
  "no-mafia": ({ players }) => `These rules deal no mafia to ${players} players.`,
  "too-many-roles": ({ players, roles }) =>
    `These rules deal ${roles} special roles, which is more than the ${players} players.`,
  "too-many-mafia": ({ players, mafia }) =>
    `${mafia} mafia is too many for ${players} players: the town must outnumber them.`,
  "already-ended": ({ players }) =>
    `With ${players} players these rules would reach their ending before the first move.`,
  "deal-does-not-fit": ({ deck }) => `The deal must give each seat one role: ${deckList(deck)}.`,
  "wrong-phase": ({ move, phase }) => `"${move}" cannot be played ${DURING[phase]}.`,
  "you-are-dead": () => "The dead make no moves.",
  "target-is-dead": () => "That player is already out. Pick someone living.",
  "not-yourself": () => "Pick someone other than yourself.",
  "already-ready": () => "You have already said that you are ready.",
  "not-your-power": () => "Your role cannot do that.",
  "use-your-power": () => "Use your role's own move tonight.",
  "not-a-partner": () => "The mafia cannot attack one of their own.",
  "no-self-heal": () => "In these rules you cannot heal yourself.",
  "no-repeat-heal": () => "In these rules you cannot heal the same player two nights running.",
  "already-investigated": () => "You have already investigated tonight.",
  "already-answered": () => "You have already had your say in today's nominations.",
  "already-standing": () => "That player is already nominated.",
  "must-nominate": () => "There is no passing in these nominations. Name someone, or wait.",
  "not-the-speaker": () => "It is not your turn to speak.",
  "not-a-candidate": () => "That player is not on this ballot.",
  "must-vote": () => "In these rules everyone must vote for someone.",
  "no-badge": () => "Only a detective can show their card, and only in rules with a badge.",
  "already-shown": () => "You have already shown your card.",
  "claims-forbidden": () => "These rules forbid claims and reports.",
  "talked-out": () => "You have made your five claims and reports for now.",
  "no-offer": () => "You have no offer to take back.",
  "partners-offer": () => "You cannot answer a partner's offer.",
};
