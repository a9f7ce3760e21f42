import type { MafiaReason } from "../../games/mafia/refusals.ts";
import type { Phase } from "../../games/mafia/state.ts";
import type { Catalogue, Wording } from "../language.ts";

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

const deckList = (deck: Readonly<Record<string, number>>): string =>
  Object.entries(deck)
    .map(([role, count]) => `${count} ${role}`)
    .join(", ");

const en: Wording<MafiaReason> = {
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

const zh: typeof en = {
  "too-few-players": ({ players, least }) => `这套规则至少需要 ${least} 人，现在是 ${players} 人。`,
  "too-many-players": ({ players, most }) => `最多 ${most} 人，现在是 ${players} 人。`,
  "no-mafia": ({ players }) => `按这套规则，${players} 人局里没有杀手。`,
  "too-many-roles": ({ players, roles }) =>
    `这套规则有 ${roles} 个特殊身份，多于 ${players} 名玩家。`,
  "too-many-mafia": ({ players, mafia }) =>
    `${players} 人局放 ${mafia} 名杀手太多了：好人必须更多。`,
  "already-ended": ({ players }) => `按这套规则，${players} 人局还没开始就到了终局。`,
  "deal-does-not-fit": ({ deck }) => `每个座位必须恰好有一个身份：${deckList(deck)}。`,
  "wrong-phase": () => "现在不能这样做。",
  "you-are-dead": () => "出局的玩家不能行动。",
  "target-is-dead": () => "这位玩家已经出局，请选还活着的人。",
  "not-yourself": () => "请选自己以外的人。",
  "already-ready": () => "你已经准备好了。",
  "not-your-power": () => "你的身份做不到这件事。",
  "use-your-power": () => "今晚请使用你身份的技能。",
  "not-a-partner": () => "不能对同伴下手。",
  "no-self-heal": () => "这套规则里不能救自己。",
  "no-repeat-heal": () => "这套规则里不能连续两晚救同一个人。",
  "already-investigated": () => "你今晚已经查验过了。",
  "already-answered": () => "你今天已经表过态了。",
  "already-standing": () => "这位玩家已经被提名了。",
  "must-nominate": () => "这轮提名不能弃权。请提名一个人，或者等一等。",
  "not-the-speaker": () => "还没轮到你发言。",
  "not-a-candidate": () => "这位玩家不在候选人之中。",
  "must-vote": () => "这套规则里每个人都必须投票。",
  "no-badge": () => "只有侦探才能亮牌，而且规则要允许。",
  "already-shown": () => "你已经亮过牌了。",
  "claims-forbidden": () => "这套规则不允许报身份或报查验。",
  "talked-out": () => "你的五次声明已经用完了。",
  "no-offer": () => "你还没有伸出手。",
  "partners-offer": () => "不能和同伴握手。",
};

export const mafiaRefusals: Catalogue<typeof en> = { en, zh };
