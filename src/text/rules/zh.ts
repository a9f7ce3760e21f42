import type { en } from "./en.ts";

export const zh: typeof en = {
  presets: {
    "killer-in-the-night": { title: "天黑请闭眼", blurb: "每天三人受审，最后以一次握手定胜负。" },
    werewolf: { title: "狼人", blurb: "同样的玩法，搬到满月下的村庄。" },
    "mafia-vs-mob": { title: "黑手党对民众", blurb: "没有任何技能，全凭口才和胆量。" },
    "dorm-mafia": { title: "宿舍黑手党", blurb: "黑手党人多势众，侦探第一眼就能看穿身份。" },
    "midnight-crew": { title: "午夜帮", blurb: "从不翻牌，也不许报身份。" },
    classic: { title: "经典黑手党", blurb: "一名侦探、一名医生、一轮投票。从这里开始。" },
    reversal: { title: "因果逆转", blurb: "两两对抗的卡牌游戏：让真相成立，或者阻止它。" },
  },
  basedOn: (preset) => `自定规则（基于${preset}）`,
};
