import type { en } from "./en.ts";

export const zh: typeof en = {
  truth: {
    title: "两队人，争一句话",
    support: "正方要让四张真相牌全部上桌。",
    oppose: "反方要撑到正方出局。",
  },
  turn: {
    title: "出一张，摸一张",
    truth: "填入空位",
    other: "只是弃掉",
    special: "照牌面生效",
  },
  dead: {
    title: "真相会封住同类的牌",
    body: "时间的真相一上桌，其他时间牌就不能再出。无牌可出就会被淘汰。",
  },
  also: {
    title: "另外",
    points: [
      "第四张真相不论是谁打出的，都算正方获胜。你也可以选择自爆。",
      "两名对手都被淘汰，任何一队都能获胜。",
      "搭档之间不能说悄悄话，也不能看牌。",
    ],
  },
  specials: "功能牌",
  tips: {
    title: "猴子的忠告",
    support: "正方：先打光手里的同类牌，再打出真相；红牌留给第四张。",
    oppose: "反方：把真相留在手里；桌上有三张真相时再用黑牌。",
  },
  tournament: "八个人先分两桌，获胜的两队再打决赛。",
  emptyZone: "今晚只能在真相区为空时打出。",
  chosen: "今晚你可以看对方的牌，再挑一张。",
};
