import type { Card } from "../../../games/reversal/cards.ts";
import { cardName } from "../cards/index.ts";
import type { en } from "./en.ts";

const named = (card: Card): string => cardName("zh", card);

const CHOICES = { target: "目标", give: "要给出的牌", take: "要取回的牌", call: "要点名的牌" };

const DEAL = {
  truth: "四张牌的编号：时间、地点、人物、事件各一张",
  sides: '四个阵营，两个 "support"、两个 "oppose"',
  hands: "四组牌，每组五个编号",
  drawPile: "一组牌的编号",
};

export const zh: typeof en = {
  "player-count": ({ players }) => `《因果逆转》需要 4 人或 8 人，不能是 ${players} 人。`,
  "deal-needs-four": () => "固定发牌只适用于 4 人一桌。",
  "deal-shape": ({ field }) =>
    field
      ? `发牌中的 "${field}" 必须是${DEAL[field]}。`
      : '发牌只能包含 "truth"、"sides"、"hands" 和可选的 "drawPile"。',
  "deal-copies": ({ card, most }) => `发牌中的 "${card}" 太多了：整副牌只有 ${most} 张。`,
  "deal-seating": () => "这样发牌会让搭档相邻而坐，当前规则不允许。",
  "table-finished": () => "你这一桌已经结束了。",
  eliminated: () => "你已被淘汰，不能在这一桌出牌了。",
  "not-awaited": ({ name }) => `还没轮到你：大家在等${name}。`,
  "must-answer": ({ card }) => `你的${named(card)}被点名了。请打出它，或者放弃。`,
  "must-pick": () => "请先选一张要诅咒的牌。",
  "nothing-called": () => "你没有牌被点名，无需放弃。",
  "nothing-to-pick": () => "现在没有诅咒等你选牌。",
  "not-held": ({ card }) => `你手里没有${named(card)}。`,
  cursed: ({ card }) => `你的${named(card)}被诅咒了，不能打出。`,
  closed: ({ card }) => `${named(card)}不能打出：这一类的真相已在真相区。`,
  "zone-not-empty": () => "按当前规则，红牌只能在真相区为空时打出。",
  "choice-missing": ({ card, choice }) => `打出${named(card)}需要选择${CHOICES[choice]}。`,
  "choice-unwanted": ({ card, choice }) => `打出${named(card)}不需要${CHOICES[choice]}。`,
  "bad-target": () => "目标必须是同桌另一名未被淘汰的玩家。",
  "bad-give": ({ card }) => `你没有可以给出的${named(card)}。`,
  "bad-take": ({ card }) =>
    card === "black" ? "黑牌不能取回自己。" : `${named(card)}不在真相区，也不在弃牌堆。`,
  "bad-call": ({ card }) =>
    card === "red" ? "红牌不能点名自己。" : `不能点名${named(card)}：这一类的真相已在真相区。`,
  "bad-pick": ({ card }) => `你看到的牌里没有${named(card)}。`,
  "table-not-in-play": ({ table }) => `${table} 号桌现在没有在进行。`,
  "already-removed": ({ name }) => `${name}已经被移出了。`,
};
