import { listOf } from "../../language.ts";
import { countOf } from "../../mafia/names/zh.ts";
import type { en } from "./en.ts";

const mafia: typeof en.mafia = {
  sizes: (least, most) => (least === most ? `适合 ${most} 人。` : `适合 ${least} 到 ${most} 人。`),
  cards: countOf,
  deck: (players, all) => `${players} 人局：${all.join("、")}。`,
  share: (role, share) => `${role.title}：玩家人数的 ${share}，向下取整，至少一人。`,
  bySize: (role, rows) =>
    `${role.title}：${rows.map(([size, count]) => `${size} 人起 ${count} 名`).join("，")}。`,
  always: (all) => `不论人数：${listOf("zh", all)}。`,
  rest: (role) => `其余的人都是${role.title}。`,
  partners: ({ sides }) => `身份保密，但${sides.mafia}彼此认识。`,
  place: (place) => `故事发生在${place}。`,
  start: { day: "游戏从白天开始。", night: "游戏从夜晚开始。" },
  kill: ({ sides }) => `每晚，${sides.mafia}必须商定一个目标。`,
  heal: (role, { selfHeal, repeatHeal }) =>
    `${role.title}守护一名玩家免遭袭击：${selfHeal ? "可以" : "不能"}是自己，` +
    `${repeatHeal ? "可以" : "不能"}连续两晚守护同一个人。`,
  investigate: (role, { firstLook }) =>
    `${role.title}查验一名玩家，得知其阵营${firstLook === "role" ? "；第一轮能得知确切身份" : ""}。`,
  suspect: "其他人各选一个怀疑对象。这不影响结果，只是让大家看起来一样忙。",
  order: (titles) => `主持人依次叫醒${titles.join("、")}。`,
  discuss: "大家自由讨论，直到过半数存活玩家表示准备好了。",
  nominations: {
    none: "没有提名：任何存活玩家都可能被投出局。",
    three: "每人可以提名一人，最先被提名的三人成为候选人。",
    "up-to-three": "每人提名一人或弃权，提名最多的三人成为候选人。",
  },
  defence: "候选人依次为自己辩护。",
  ballot: {
    open: "公开投票：每一票大家都看得到。得票最多的人出局。",
    secret: "不记名投票：只公布票数。得票最多的人出局。",
  },
  abstain: "可以弃权。弃权数不少于最高票数时，无人出局。",
  mustVote: "每个人都必须投票。",
  tie: ({ revotes, tie }) => {
    const outcome = tie === "lot" ? "在平票者中抽签出局一人" : "无人出局";
    return revotes === 0
      ? `平票时${outcome}。`
      : `平票时重投，最多 ${revotes} 次；仍然平票则${outcome}。`;
  },
  claims: {
    allowed: "任何人都可以报身份或报查验，真假不论。",
    forbidden: "不许报身份，也不许报查验。",
  },
  badge: (role) => `${role.title}可以向大家亮一次牌。`,
  reveal: {
    all: "每位出局玩家的身份牌都会翻开。",
    lynched: "只有被投出局的玩家才翻开身份牌。",
    none: "游戏结束前不翻开任何身份牌。",
  },
  ghosts: {
    watch: "出局的玩家能看到所有秘密，但必须保持沉默。",
    blind: "出局的玩家只能看到公开信息，并且必须保持沉默。",
    exclaim: "出局的玩家能看到所有秘密，但只能匿名发出一声惊呼。",
  },
  townWins: ({ sides }) => `${sides.mafia}全部出局时，${sides.town}获胜。`,
  endings: {
    parity: ({ mafia, town }) => `${mafia}的人数不少于${town}时，${mafia}获胜。`,
    wipeout: ({ mafia, town }) => `${town}全部出局时，${mafia}才获胜。`,
    "down-to-one": ({ mafia, town }) => `${town}只剩一人时，${mafia}获胜。`,
    "last-turn": ({ mafia, town }) =>
      `${town}只剩一人时，${mafia}获胜；但天亮时一对一，则算${town}获胜。`,
    showdown: ({ mafia, town }) =>
      `${town}只剩两人时进入终极对决，第一次握手决定胜负：这两人互相握手就获胜，否则${mafia}获胜。`,
  },
  stalemate: ({ sides }) => `连续三天三夜无人出局，则${sides.mafia}获胜。`,
  together: "同一阵营共同获胜，已出局的也算。",
  narration: { brisk: "旁白只说必要的话。", story: "旁白把每个夜晚讲成故事。" },
  homestuck: "午夜帮的这些名字出自网络漫画 Homestuck。",
};

const reversal: typeof en.reversal = {
  sizes: "四人一桌。八人则分两桌，获胜的两对进入决赛。",
  truth: "开局公布一个真相：时间、地点、人物和事件。",
  pairs: "抽签分成两对：一对支持真相，一对反对。",
  seating: { lot: "座位由抽签决定，搭档可能相邻。", opposite: "搭档面对面坐。" },
  finalPairs: { kept: "决赛中，获胜的搭档保持不变。", redrawn: "决赛中，重新抽签决定搭档。" },
  turn: [
    "每人五张手牌。出一张、摸一张，或者自爆出局。",
    "真相牌进入真相区，此后同类的其他牌都不能再出。",
    "轮到你却无牌可出，你就出局。",
    "不许私下交谈，也不许亮出手牌。",
  ],
  specials: [
    "“跳过”没有效果。“反转”改变出牌方向。",
    "“指定”让另一名玩家多走一个回合。",
    "“交换”给另一名玩家一张牌，再从对方手里抽一张。",
    "“黑牌”从真相区或弃牌堆拿回一张牌，代替摸牌。",
  ],
  curse: {
    blind: "“诅咒”让对方的一张牌翻开并失效，这张牌是盲抽的。",
    chosen: "“诅咒”让对方的一张牌翻开并失效，由你看过手牌后挑选。",
  },
  red: {
    "any-time": "“红牌”点名一张牌，持有者必须立刻打出。",
    "empty-zone": "“红牌”点名一张牌，持有者必须立刻打出。只有真相区为空时才能出红牌。",
  },
  end: [
    "四张真相牌全部进入真相区，支持方立即获胜。",
    "任何一对的两名对手都出局，这一对就获胜。",
    "150 个回合之后不再摸牌。",
  ],
};

export const zh: typeof en = { mafia, reversal };
