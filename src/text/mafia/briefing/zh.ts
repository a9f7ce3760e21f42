import type { en } from "./en.ts";

export const zh: typeof en = {
  betweenSentences: "",
  premise: ({ sides }) => `你们当中藏着${sides.mafia}，其余的人要把他们找出来。`,
  turns: { day: "先白天，后黑夜", night: "先黑夜，后白天" },
  night: ({ sides }) => `夜里，被${sides.mafia}暗中选中的人遇害。`,
  nightWithHealer: ({ sides }) => `夜里，被${sides.mafia}暗中选中的人遇害，除非有人守护。`,
  nominations: {
    none: "白天大家辩论，然后投票让一人出局。",
    three: "白天大家辩论，提名三人，再投票让其中一人出局。",
    "up-to-three": "白天大家辩论，各提名一人，再从被提名最多的三人中投出一人。",
  },
  defence: "投票前，被提名的人可以辩护。",
  secret: "投票不记名。",
  abstain: "可以弃权。",
  reveal: {
    all: "出局的人公开身份，之后不能再说话。",
    lynched: "只有被投出局的人公开身份。出局后不能再说话。",
    none: "出局的人不公开身份，也不能再说话。",
  },
  claims: { allowed: "你可以自称任何身份，真假都行。", forbidden: "不许说出自己的身份。" },
  end: "怎样结束",
  townWins: ({ sides }) => `${sides.mafia}全部出局，${sides.town}获胜。`,
  ending: {
    parity: ({ mafia, town }) => `${mafia}的人数不少于${town}时，${mafia}获胜。`,
    wipeout: ({ mafia }) => `其他人全部出局，${mafia}获胜。`,
    "down-to-one": ({ mafia, town }) => `${town}只剩一人时，${mafia}获胜。`,
    "last-turn": ({ mafia, town }) => `${town}只剩一人时，${mafia}获胜，除非天亮时正好一对一。`,
    showdown: ({ mafia }) => `只剩两个好人时，一次握手定胜负：他们必须认出彼此，否则${mafia}获胜。`,
  },
  homestuck: "这些名字出自网络漫画 Homestuck。",
};
