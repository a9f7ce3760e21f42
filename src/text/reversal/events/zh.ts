import { DRAWING_TURNS } from "../../../games/reversal/rules.ts";
import type { en } from "./en.ts";

const FALLS = { "self-destruct": "自爆了", stuck: "无牌可出，被淘汰了", removed: "被淘汰了" };
const VICTORIES = {
  truth: "真相已经完整",
  elimination: "对手都被淘汰了",
  walkover: "对手无人出战",
};

export const zh: typeof en = {
  events: {
    "lots-drawn": ({ tables }) => (tables === 1 ? "抽签决定搭档和座位。" : "抽签分成两桌。"),
    "table-set": ({ seats, supporters, truth }, t) => {
      const opposers = seats.filter((seat) => !supporters.includes(seat));
      const camps = `正方：${t.names(supporters) || "无人"}。反方：${t.names(opposers) || "无人"}。`;
      return `真相：${t.truth(truth)}。${camps}`;
    },
    dealt: ({ seat, hand }, t) => `${t.name(seat)}拿到了${t.cards(hand)}。`,
    played: ({ seat, card, target, take, call }, t) => {
      const plays = `打出${t.card(card)}`;
      if (target !== undefined) return `${t.name(seat)}对${t.name(target)}${plays}。`;
      if (take) return `${t.name(seat)}${plays}，取回${t.card(take)}。`;
      return `${t.name(seat)}${plays}${call ? `，点名${t.card(call)}` : ""}。`;
    },
    "truth-laid": ({ truths }) => `这是第${"一二三四"[truths - 1]}张真相。`,
    "truth-taken": () => "这一类牌又可以打出了。",
    drew: ({ seat, card }, t) => `${t.name(seat)}摸到${t.card(card)}。`,
    exchanged: ({ seat, gave, got }, t) =>
      gave === got
        ? `${t.name(seat)}给出${t.card(gave)}，又抽回了同样的牌。`
        : `${t.name(seat)}给出${t.card(gave)}，换到${t.card(got)}。`,
    shown: ({ target, cards }, t) => `${t.name(target)}手里有${t.cards(cards)}。`,
    cursed: ({ seat, card }, t) => `${t.name(seat)}的${t.card(card)}被诅咒了。`,
    called: ({ seat }, t) => `这张牌在${t.name(seat)}手里。`,
    found: ({ card }, t) => `猴子从牌堆里找出${t.card(card)}并打出。`,
    missed: () => "点名落空了。",
    declined: ({ seat, card }, t) => `${t.name(seat)}弃掉${t.card(card)}，不产生效果。`,
    reshuffled: () => "弃牌堆洗成了新的牌堆。",
    "drawing-stopped": () => `已满 ${DRAWING_TURNS} 回合：不再摸牌。`,
    advanced: ({ seat }, t) => `猴子替${t.name(seat)}出牌。`,
    removed: ({ seat }, t) => `${t.name(seat)}被取消了资格。`,
    eliminated: ({ seat, by }, t) => `${t.name(seat)}${FALLS[by]}。`,
    "table-won": ({ winners, by }, t) =>
      winners.length === 0 ? "决赛无人出战。" : `${t.names(winners)}获胜：${VICTORIES[by]}。`,
    "final-opened": () => "决赛开始。",
  },
  atTable: (table, sentence) => `${table}：${sentence}`,
  gap: "",
};
