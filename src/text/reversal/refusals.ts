import type { Card } from "../../games/reversal/cards.ts";
import type { ReversalReason } from "../../games/reversal/reasons.ts";
import type { Catalogue, Wording } from "../language.ts";
import { cardName } from "./cards/index.ts";

const enCard = (card: Card): string => cardName("en", card);
const zhCard = (card: Card): string => cardName("zh", card);

const EN_CHOICES = {
  target: "a target",
  give: "a card to give",
  take: "a card to take",
  call: "a card to call",
};
const EN_DEAL = {
  truth: "four card ids: a time, a location, a character and an event",
  sides: 'four sides, two "support" and two "oppose"',
  hands: "four lists of five card ids",
  drawPile: "a list of card ids",
};

const en: Wording<ReversalReason> = {
  "player-count": ({ players }) =>
    `Reversal of Cause and Effect is for 4 or 8 players, not ${players}.`,
  "deal-needs-four": () => "A fixed deal is for one table of 4 players.",
  "deal-shape": ({ field }) =>
    field
      ? `The deal’s "${field}" must be ${EN_DEAL[field]}.`
      : 'A deal has "truth", "sides", "hands" and, if you like, "drawPile", and nothing else.',
  "deal-copies": ({ card, most }) => `The deal has too many of "${card}": the deck has ${most}.`,
  "deal-seating": () => "The deal seats partners side by side, which these rules do not allow.",
  "table-finished": () => "Your table has finished.",
  eliminated: () => "You are eliminated, so you make no more moves at this table.",
  "not-awaited": ({ name }) => `It is not your move: the table is waiting for ${name}.`,
  "must-answer": ({ card }) => `Your ${enCard(card)} has been called. Play it, or decline.`,
  "must-pick": () => "Pick the card to curse first.",
  "nothing-called": () => "None of your cards has been called, so there is nothing to decline.",
  "nothing-to-pick": () => "No curse is waiting for you to pick a card.",
  "not-held": ({ card }) => `You do not hold ${enCard(card)}.`,
  cursed: ({ card }) => `Your ${enCard(card)} is cursed, and cannot be played.`,
  closed: ({ card }) =>
    `${enCard(card)} cannot be played: the truth of its category is already in the zone.`,
  "zone-not-empty": () => "By these rules the Red can be played only while the zone is empty.",
  "choice-missing": ({ card, choice }) => `${enCard(card)} needs ${EN_CHOICES[choice]}.`,
  "choice-unwanted": ({ card, choice }) =>
    `${enCard(card)} is played without ${EN_CHOICES[choice]}.`,
  "bad-target": () => "The target must be another living player at your table.",
  "bad-give": ({ card }) => `You have no uncursed ${enCard(card)} left to give.`,
  "bad-take": ({ card }) =>
    card === "black"
      ? "The Black cannot take itself."
      : `${enCard(card)} is in neither the zone nor the discard.`,
  "bad-call": ({ card }) =>
    card === "red"
      ? "The Red cannot call itself."
      : `${enCard(card)} cannot be called: the truth of its category is already in the zone.`,
  "bad-pick": ({ card }) => `${enCard(card)} is not among the cards that you were shown.`,
  "table-not-in-play": ({ table }) => `Table ${table} is not in play.`,
  "already-removed": ({ name }) => `${name} has already been removed.`,
};

const ZH_CHOICES = { target: "目标", give: "要给出的牌", take: "要取回的牌", call: "要点名的牌" };
const ZH_DEAL = {
  truth: "四张牌的编号：时间、地点、人物、事件各一张",
  sides: '四个阵营，两个 "support"、两个 "oppose"',
  hands: "四组牌，每组五个编号",
  drawPile: "一组牌的编号",
};

const zh: typeof en = {
  "player-count": ({ players }) => `《因果逆转》需要 4 人或 8 人，不能是 ${players} 人。`,
  "deal-needs-four": () => "固定发牌只适用于 4 人一桌。",
  "deal-shape": ({ field }) =>
    field
      ? `发牌中的 "${field}" 必须是${ZH_DEAL[field]}。`
      : '发牌只能包含 "truth"、"sides"、"hands" 和可选的 "drawPile"。',
  "deal-copies": ({ card, most }) => `发牌中的 "${card}" 太多了：整副牌只有 ${most} 张。`,
  "deal-seating": () => "这样发牌会让搭档相邻而坐，当前规则不允许。",
  "table-finished": () => "你这一桌已经结束了。",
  eliminated: () => "你已被淘汰，不能在这一桌出牌了。",
  "not-awaited": ({ name }) => `还没轮到你：大家在等${name}。`,
  "must-answer": ({ card }) => `你的${zhCard(card)}被点名了。请打出它，或者放弃。`,
  "must-pick": () => "请先选一张要诅咒的牌。",
  "nothing-called": () => "你没有牌被点名，无需放弃。",
  "nothing-to-pick": () => "现在没有诅咒等你选牌。",
  "not-held": ({ card }) => `你手里没有${zhCard(card)}。`,
  cursed: ({ card }) => `你的${zhCard(card)}被诅咒了，不能打出。`,
  closed: ({ card }) => `${zhCard(card)}不能打出：这一类的真相已在真相区。`,
  "zone-not-empty": () => "按当前规则，红牌只能在真相区为空时打出。",
  "choice-missing": ({ card, choice }) => `打出${zhCard(card)}需要选择${ZH_CHOICES[choice]}。`,
  "choice-unwanted": ({ card, choice }) => `打出${zhCard(card)}不需要${ZH_CHOICES[choice]}。`,
  "bad-target": () => "目标必须是同桌另一名未被淘汰的玩家。",
  "bad-give": ({ card }) => `你没有可以给出的${zhCard(card)}。`,
  "bad-take": ({ card }) =>
    card === "black" ? "黑牌不能取回自己。" : `${zhCard(card)}不在真相区，也不在弃牌堆。`,
  "bad-call": ({ card }) =>
    card === "red" ? "红牌不能点名自己。" : `不能点名${zhCard(card)}：这一类的真相已在真相区。`,
  "bad-pick": ({ card }) => `你看到的牌里没有${zhCard(card)}。`,
  "table-not-in-play": ({ table }) => `${table} 号桌现在没有在进行。`,
  "already-removed": ({ name }) => `${name}已经被移出了。`,
};

export const reversalRefusals: Catalogue<typeof en> = { en, zh };
